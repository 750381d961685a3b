import type { AuditResult, ClaimResult, EvidenceResult, Source } from "../../result/audit.js";
import { counted } from "../../wording/numbers.js";
import { type Fact, present } from "./table.js";

/** The full reference for each source, how the claims stand to their wording, and the commit that was audited. */
export function sourceFacts({ sources = [], wording, git }: AuditResult): Fact[] {
  const commit =
    git && `${git.commit}, ${git.clean ? "with a clean work tree" : "with changes that are not committed"}`;
  return present([
    ...sources.map((source): Fact => ["source", referenceOf(source)]),
    ["wording", wording],
    ["commit", commit],
  ]);
}

export function referenceOf({ title, author, project, date, address }: Source): string {
  return [`“${title}”`, author, project, date, address].filter(Boolean).join(", ");
}

export function evidenceKinds({ evidence }: ClaimResult): string {
  return [...new Set(evidence.filter(({ role }) => role !== "context").map(({ kind }) => kind))].join(", ");
}

/** What a verdict rests on, as in "16 scenarios + 2 cases". Only cases are added up: two pieces may judge the same rows. */
export function amountText({ judged = [] }: ClaimResult): string {
  const cases = judged.filter(({ unit }) => unit === "case").length;
  const others = judged.filter(({ unit }) => unit !== "case").map(({ count, unit }) => counted(count, unit));
  return [...others, ...(cases > 0 ? [counted(cases, "case")] : [])].join(" + ");
}

/** The kinds of a claim's evidence, and how much of it decided the verdict. */
export function evidenceSummary(claim: ClaimResult): string {
  return [evidenceKinds(claim), amountText(claim)].filter(Boolean).join("; judged on ");
}

/** On one line, for a cell of a table. */
export function evidenceText(evidence: EvidenceResult): string {
  const { kind, description, observed } = evidence;
  return `${kind} (${bearingOf(evidence)}). Test: ${description}. Seen: ${observed}`;
}

/** What a piece of evidence means for its claim. An exception that is found counts against it, so it never "holds". */
export function bearingOf({ role, holds, not_judged }: EvidenceResult): string {
  if (role === "context") return role;
  if (not_judged) return role === "support" ? "not judged" : `${role}, not judged`;
  if (role === "exception") return holds ? "exception, limits the claim" : "exception, not seen";
  return holds ? "for the claim" : "against the claim";
}

export function evidenceFacts(evidence: EvidenceResult): Fact[] {
  return present([
    [evidence.role === "support" ? "evidence" : evidence.role, `${evidence.kind} (${bearingOf(evidence)})`],
    ["test", evidence.description],
    ["seen", evidence.observed],
    ...caseFacts(evidence),
    ["shown by", evidence.command],
  ]);
}

/** Where the case that breaks an invariant was saved, and how to see it again. */
function caseFacts({ found }: EvidenceResult): Fact[] {
  return (found?.defects ?? []).flatMap(({ case_file, replay }) =>
    present([
      ["case", case_file],
      ["replay", replay],
    ]),
  );
}

/** The word for what a claim's remark says. */
export function remarkLabel({ verdict }: ClaimResult): string {
  return verdict === "not testable here" ? "why not" : "limits";
}

export function controlText({ control }: ClaimResult): string | undefined {
  return control && `${control.description}: ${control.verdict} (${control.flipped ? "flipped" : "did not flip"})`;
}

/** All that stands behind a verdict, but for its command. */
export function claimFacts(claim: ClaimResult): Fact[] {
  return present([
    ["source", claim.source],
    [remarkLabel(claim), claim.remark],
    ["judged on", amountText(claim) || undefined],
    ...claim.evidence.flatMap(evidenceFacts),
    ["control", controlText(claim)],
    ...claim.notes.map((note): Fact => ["read, not run", note]),
  ]);
}

/** What fails an audit, by claim. */
export function auditFailures({ changes, claims, target }: AuditResult): Fact[] {
  return [
    ...changes.map(({ claim, frozen, now }): Fact => {
      if (frozen === undefined && now === "refuted") return [claim, "It is refuted."];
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
