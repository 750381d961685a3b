import type { AuditResult, ClaimResult, EvidenceResult } from "../../result/audit.js";
import { type Fact, present } from "./table.js";

export function evidenceKinds({ evidence }: ClaimResult): string {
  return [...new Set(evidence.filter(({ role }) => role !== "context").map(({ kind }) => kind))].join(", ");
}

export function evidenceText(evidence: EvidenceResult): string {
  const { kind, description, observed } = evidence;
  return `${kind} (${standingOf(evidence)}): ${description}: ${observed}`;
}

function standingOf({ role, holds, not_judged }: EvidenceResult): string {
  if (role === "context") return role;
  if (not_judged) return `${role}, not judged`;
  return `${role}, ${holds ? "holds" : role === "exception" ? "not seen" : "does not hold"}`;
}

export function controlText({ control }: ClaimResult): string | undefined {
  return control && `${control.description}: ${control.verdict} (${control.flipped ? "flipped" : "did not flip"})`;
}

/** All that stands behind a verdict, but for its command. */
export function claimFacts(claim: ClaimResult): Fact[] {
  return present([
    ["source", claim.source],
    ["remark", claim.remark],
    ...claim.evidence.flatMap((evidence): [string, string | undefined][] => [
      ["evidence", evidenceText(evidence)],
      ["shown by", evidence.command],
    ]),
    ["control", controlText(claim)],
    ...claim.notes.map((note): Fact => ["read, not run", note]),
  ]);
}

/** What fails an audit, by claim. */
export function auditFailures({ changes, claims, target }: AuditResult): Fact[] {
  return [
    ...changes.map(({ claim, frozen, now }): Fact => {
      if (frozen === undefined) return [claim, `It is ${now}, and has no frozen verdict.`];
      if (target !== undefined)
        return [
          claim,
          `It is ${now ?? "gone from the ledger"} for this router, where the frozen verdict is ${frozen}.`,
        ];
      return [claim, `It was frozen as ${frozen}, and is now ${now ?? "gone from the ledger"}.`];
    }),
    ...claims
      .filter(({ control }) => control?.flipped === false)
      .map((claim): Fact => [claim.id, `Its control did not flip, so its evidence may be unable to fail.`]),
  ];
}
