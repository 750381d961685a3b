import type { Expectation } from "../../judge/expectation.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import { listed } from "../../wording/names.js";
import { isRecovering } from "../recovery/exhaustion.js";

/** Compares who is eligible and whether a tagged step is served. Never the winner: ties are free. */
export function sameOutcome(original: StepView, variant: StepView): Verdict {
  if (original.expected.tier === undefined || !areAlike(original.expected, variant.expected)) return notJudged;
  // In a timeline, the two runs may decide the step at different events, when the fleet was different. Those cannot be
  // compared.
  if (original.state.event !== variant.state.event) return notJudged;
  const [before, after] = [original.decision, variant.decision];
  // Under recovery or in an auction, a free tie in the shortlist can decide whether the step is served, so that is not
  // compared.
  const comparesService = !isRecovering(original) && !original.contract.bids;
  if (comparesService && (before.agent === null) !== (after.agent === null)) {
    return after.agent === null
      ? fails("outcome-changed", "was refused", "be served, as it is without that change")
      : fails("outcome-changed", "was served", "be refused, as it is without that change");
  }
  if (!before.eligible || !after.eligible) return comparesService ? holds : notJudged;
  return sameSet(before.eligible, after.eligible)
    ? holds
    : fails(
        "outcome-changed",
        `listed ${listed(after.eligible)} as eligible`,
        `list ${listed(before.eligible)}, as it does without that change`,
      );
}

/**
 * Whether the contract itself expects the same of both scenarios. It may not: a rule can read what was changed, or a
 * load that a tie decided, and an agent in doubt may be used in one and not in the other.
 */
function areAlike(before: Expectation, after: Expectation): boolean {
  if (before.fleet.byId.size === 0 || [before, after].some(({ fallback, tolerated }) => fallback || tolerated.size > 0))
    return false;
  return (
    (before.barredBy.size === 0 && after.barredBy.size === 0) ||
    sameSet([...before.eligible.keys()], [...after.eligible.keys()])
  );
}
