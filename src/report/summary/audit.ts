import type { AuditResult, ClaimResult, EvidenceResult } from "../../result/audit.js";
import { type Fact, present } from "./table.js";

export function evidenceKinds({ evidence }: ClaimResult): string {
  return [...new Set(evidence.filter(({ role }) => role !== "context").map(({ kind }) => kind))].join(", ");
}

export function evidenceText({ kind, role, description, observed, holds }: EvidenceResult): string {
  const standing = role === "context" ? "context" : `${role}, ${holds ? "holds" : "does not hold"}`;
  return `${kind} (${standing}): ${description}: ${observed}`;
}

export function controlText({ control }: ClaimResult): string | undefined {
  return control && `${control.description}: ${control.verdict} (${control.flipped ? "flipped" : "did not flip"})`;
}

/** All that stands behind a verdict, but for its command. */
export function claimFacts(claim: ClaimResult): Fact[] {
  return present([
    ["source", claim.source],
    ["remark", claim.remark],
    ...claim.evidence.map((evidence): Fact => ["evidence", evidenceText(evidence)]),
    ["control", controlText(claim)],
    ...claim.notes.map((note): Fact => ["read, not run", note]),
  ]);
}

/** What fails an audit, by claim. */
export function auditFailures({ changes, claims }: AuditResult): Fact[] {
  return [
    ...changes.map(({ claim, frozen, now }): Fact => {
      if (frozen === undefined) return [claim, `It is ${now}, and has no frozen verdict.`];
      return [claim, `It was frozen as ${frozen}, and is now ${now ?? "gone from the ledger"}.`];
    }),
    ...claims
      .filter(({ control }) => control?.flipped === false)
      .map((claim): Fact => [claim.id, `Its control did not flip, so its evidence may be unable to fail.`]),
  ];
}
