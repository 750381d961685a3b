import type { Waiver } from "../scenario/case.js";
import type { CaseOutcome, Defect } from "./run.js";

/**
 * A waiver counts while it is in date and its own case is not seen to pass. Once that case is fixed, a defect with
 * the same id is another fault, or half a fix, and must not slip through.
 */
export function withWaiver(outcome: CaseOutcome, waiver: Waiver | undefined, today: string): CaseOutcome {
  if (!waiver) return outcome;
  const stillThere = outcome.outcome === "not-judged" || outcome.defects.includes(outcome.id ?? "");
  const expired = waiver.expires !== undefined && waiver.expires < today;
  return { ...outcome, waiver: { ...waiver, status: !stillThere ? "stale" : expired ? "expired" : "active" } };
}

export function applyWaivers(defects: Defect[], cases: CaseOutcome[], today: string): Defect[] {
  return defects.map((defect) => {
    const { status, ...waiver } = cases.find(({ id, waiver }) => waiver && id === defect.id)?.waiver ?? {};
    if (!("reason" in waiver)) return defect;
    // One replay that passes does not show that a flaky defect has gone.
    const flakyAndInDate = defect.recurs === "flaky" && (waiver.expires ?? today) >= today;
    return status === "active" || flakyAndInDate ? { ...defect, waiver } : defect;
  });
}

/** As YYYY-MM-DD, in UTC, so that every machine agrees on when a waiver expires. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
