import type { AuditResult, ClaimResult, ClaimVerdict, EvidenceResult } from "../../result/audit.js";
import { auditFailures, claimFacts, evidenceFacts, evidenceSummary, sourceFacts } from "../summary/audit.js";
import { present } from "../summary/table.js";
import { printable } from "../text.js";
import { factLines, indented } from "./layout.js";
import { type Colour, MARKS, paint, warningLines } from "./paint.js";

const COLOURS: Record<ClaimVerdict, Colour> = {
  reproduced: "green",
  qualified: "yellow",
  refuted: "red",
  illustrated: "cyan",
  "not testable here": "dim",
};

export function auditParagraphs(audit: AuditResult): string[][] {
  return [
    [paint("bold", printable(audit.title)), printable(audit.scope)],
    factLines(sourceFacts(audit)),
    ...audit.claims.map((claim) => claimLines(claim, audit.claims.length === 1)),
    warningLines(audit.warnings),
    auditFailures(audit).map(([claim, failure]) => `${MARKS.failed()} ${printable(`${claim}: ${failure}`)}`),
  ];
}

/** One piece of evidence, run alone. It has no verdict. */
export function evidenceReport(claim: string, evidence: EvidenceResult, closerLook?: string): string {
  const facts = present([["claim", claim], ...evidenceFacts(evidence), ["look closer", closerLook]]);
  return factLines(facts).join("\n");
}

/** A claim audited alone shows all its evidence. Among many, only what its verdict and remark leave unsaid. */
function claimLines(claim: ClaimResult, alone: boolean): string[] {
  const kinds = evidenceSummary(claim);
  const telling = claim.evidence.filter(
    ({ role, holds }) => (role === "support" && !holds) || (role === "context" && !kinds),
  );
  const facts = claimFacts(alone ? claim : { ...claim, evidence: telling }).filter(
    ([label]) => label !== "judged on" && (alone || !["control", "shown by"].includes(label)),
  );
  const control = claim.control && `   control: ${claim.control.flipped ? "flips" : "does not flip"}`;
  const verdict = paint(COLOURS[claim.verdict], claim.verdict);
  return [
    `${verdict}  ${paint("bold", printable(claim.id))}${kinds && `   evidence: ${printable(kinds)}`}${control ?? ""}`,
    ...indented([
      printable(claim.claim),
      ...indented(factLines(facts)),
      ...(claim.command ? [paint("cyan", printable(claim.command))] : []),
    ]),
  ];
}
