import type { Admission, JudgingSuite } from "../../judge/hooks.js";
import type { State } from "../../judge/state.js";
import { isAdmitted, mayBeEligible } from "../../judge/timeline/conditions.js";
import type { Agent, Step } from "../../scenario/types.js";
import { breakerOf } from "../breaker/noted.js";
import { healthyOnly } from "../health/healthy-only.js";
import { withinRate } from "../rate/within-rate.js";
import { hasSurelyFailed } from "../retry/failures.js";
import { withinSlots } from "../slots/within-slots.js";
import { evenSpread } from "../spread/even-spread.js";

/** What one member with a step's tags means for the agents of later tiers. */
export interface Bar {
  /** Whether it lets them have the step. */
  answer: "yes" | "doubt" | "no";
  isEligible: boolean;
  /** It has no room for the step however long that waits, as with 0 slots or a weight of 0. */
  isIdler: boolean;
}

const INELIGIBLE: Bar = { answer: "yes", isEligible: false, isIdler: false };

export function barsOf(suite: JudgingSuite): (member: Agent, step: Step, state: State) => Bar {
  const { contract, admissions } = suite;
  const when = contract.timeline?.tiers?.when;
  const withId = (...ids: string[]): Admission[] =>
    admissions.filter(({ id, condition }) => condition && ids.includes(id));
  const rules = admissions.filter(({ condition }) => !condition);
  const lasting = admissions.filter(({ condition }) => condition === "lasting");
  const capacity = lasting.filter(({ id }) => [withinSlots.id, withinRate.id, evenSpread.id].includes(id));
  const health = withId(healthyOnly.id);
  const makesWay = when === "busy" ? withId(healthyOnly.id, withinSlots.id, withinRate.id) : health;

  return (member, step, state) => {
    const isBarredBy = (some: Admission[]): boolean => some.some(({ admits }) => admits(member, step, state) === "no");
    const passes = (some: Admission[]): boolean => isAdmitted(some, member, step, state);
    if (!mayBeEligible(member, step, state, suite)) return INELIGIBLE;
    const isOfUse = passes(lasting);
    const bar = (answer: Bar["answer"]): Bar => ({
      answer,
      isEligible: true,
      isIdler: !isOfUse && !passes(capacity),
    });
    if (isBarredBy(makesWay) || (when === "failed" && hasSurelyFailed(state, step, member.id))) return bar("yes");
    // A breaker that is ready for its trial step lets that through, and is not closed yet.
    const comesFirst =
      when === "busy"
        ? passes(admissions)
        : isOfUse && passes(rules) && passes(health) && breakerOf(state, member.id).closed;
    return bar(comesFirst ? "no" : "doubt");
  };
}
