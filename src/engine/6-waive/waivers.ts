import type { Case } from "../../contract/case.js";
import { invariants } from "../../features/index.js";
import type { CaseOutcome } from "../../result/run.js";
import type { Waiver } from "../../scenario/case.js";
import type { Covers } from "../../scenario/waiver.js";

/** What a saved case's waiver covers, in today's form, whichever release wrote it. */
export function coversOf({ id = "", covers, masks }: Case): Covers {
  if (covers) return covers;
  const ids = [id, ...(masks?.defects ?? []).map((defect) => defect.id)];
  return {
    made: masks?.recorded ?? "",
    ids: Object.fromEntries(ids.map((one) => [one, []])),
    not: masks?.others,
    runs: 0,
  };
}

/**
 * Whether a defect id is the one that a case was saved under. A later version may blame another built-in invariant for
 * the same failure, so the rest of the id is enough.
 */
export function isItsDefect(id: string, saved: Case): boolean {
  const [invariant, ...rest] = id.split(".");
  const corrected = saved.id?.endsWith(`.${rest.join(".")}`) && invariants.some((known) => known.id === invariant);
  return id === saved.id || Boolean(corrected);
}

export function withStatus(waiver: Waiver, isFixed: boolean): NonNullable<CaseOutcome["waiver"]> {
  const isExpired = waiver.expires !== undefined && waiver.expires < today();
  return { ...waiver, status: isFixed ? "stale" : isExpired ? "expired" : "active" };
}

/** As YYYY-MM-DD, in UTC, so that every machine agrees on when a waiver expires. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
