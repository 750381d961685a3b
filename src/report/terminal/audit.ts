import type { AuditResult, ClaimResult, ClaimVerdict } from "../../result/audit.js";
import { auditFailures, claimFacts, evidenceKinds, evidenceText } from "../summary/audit.js";
import { type Fact, present } from "../summary/table.js";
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
    ...audit.claims.map((claim) => claimLines(claim, audit.claims.length === 1)),
    warningLines(audit.warnings),
    auditFailures(audit).map(([claim, failure]) => `${MARKS.failed()} ${printable(`${claim}: ${failure}`)}`),
  ];
}

/** A claim audited alone shows all its evidence; among many, only what does not hold. */
function claimLines(claim: ClaimResult, alone: boolean): string[] {
  const kinds = evidenceKinds(claim);
  const telling = claim.evidence.filter(({ role, holds }) => role !== "context" && !holds);
  const facts = alone
    ? claimFacts(claim)
    : present([["remark", claim.remark], ...telling.map((evidence): Fact => ["evidence", evidenceText(evidence)])]);
  const verdict = paint(COLOURS[claim.verdict], claim.verdict);
  return [
    `${verdict}  ${paint("bold", printable(claim.id))}${kinds && `   evidence: ${printable(kinds)}`}`,
    ...indented([
      printable(claim.claim),
      ...indented(factLines(facts)),
      ...(claim.command ? [paint("cyan", printable(claim.command))] : []),
    ]),
  ];
}
