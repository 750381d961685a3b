import { counted } from "../wording/numbers.js";
import type { CoverageResult } from "./coverage.js";
import type { Gap } from "./run.js";

/** Why finding no dead or lost plan would show nothing. `unevaluable` is the first failure of a rule on a step. */
export function coverageGaps(
  { steps, counts, against }: Pick<CoverageResult, "steps" | "counts" | "against">,
  unevaluable?: string,
): Gap[] {
  if (steps === 0)
    return [
      { cause: "no plan has a step to route", mend: "Give plans that have steps, or name a log as a recording." },
    ];
  if (unevaluable !== undefined) {
    const plans = Math.max(counts.undecided, against?.counts.undecided ?? 0);
    if (plans > 0)
      return [
        { cause: `a rule cannot be evaluated on ${counted(plans, "plan")}`, mend: `The first is ${unevaluable}` },
      ];
  }
  const alive = [counts, against?.counts].some((side) => side && side.served + side.fallback > 0);
  if (!against || alive) return [];
  const mend = "Check that the fleet, the plans and the contract belong together.";
  return [{ cause: "every plan was dead before the change too, so none could be lost", mend }];
}
