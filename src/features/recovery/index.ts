import type { Contract } from "../../contract/types.js";
import { trait } from "../../generate/exhaustive/traits.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { mentionable } from "../../generate/plan.js";
import type { Expectation, Obstacle } from "../../judge/expectation.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import type { StepView } from "../../judge/view.js";
import type { Step } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import type { Feature, Suggestion } from "../feature.js";
import { isRecovering, wasExhausted } from "./exhaustion.js";
import { recoveryOrder, rejectionCause } from "./recovery-order.js";

/** A step whose result is rejected moves on to another agent. */
export const recovery: Feature = (contract) => ({
  invariants: [recoveryOrder],
  causes: [rejectionCause],
  ...(contract.recovery
    ? {
        annotate: addAttempts,
        excuses: (view) => isRecovering(view) && wasExhausted(view),
        mustSee: [A_REJECTION],
        allows,
        generate,
        details: [REJECTION],
        suggestions: suggestionsBeside(contract),
      }
    : { obstacle }),
});

const A_REJECTION: MustSee = {
  id: "recovery",
  invariant: recoveryOrder.id,
  cause: "recovery is promised, and no eligible agent's work was ever rejected",
  mend: "Run more scenarios. A policy of your own needs `recovery: true`, and a plan of your own needs `rejects`.",
  seenIn: onSomeStep((view) => isRecovering(view) && view.step.rejects.some((id) => view.expected.eligible.has(id))),
};

/** Limits on retries to suggest. The highest comes first, since it is the smallest change that could excuse a failure. */
function suggestionsBeside({ retries = {} }: Contract): Suggestion[] {
  const limits = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    .filter((most) => most < (retries.max_attempts ?? Number.POSITIVE_INFINITY))
    .map((most) => ({ add: { retries: { max_attempts: most } }, meaning: `stop after ${counted(most, "attempt")}` }));
  const repeat = { add: { retries: { repeat: true } }, meaning: "try an agent again once it has tried them all" };
  return retries.repeat ? limits : [...limits, repeat];
}

function addAttempts(view: StepView): void {
  const tried = view.scenario.policy.recovery ? view.decision.attempts?.map(({ agent }) => agent) : undefined;
  if (tried) view.given = [...tried, ...view.given.filter((id) => !tried.includes(id))];
}

function obstacle({ eligible, tolerated }: Expectation, { rejects }: Step, { scenario }: State): Obstacle | undefined {
  return scenario.policy.recovery && rejects.some((id) => eligible.has(id) || tolerated.has(id))
    ? { lacks: "recovery" }
    : undefined;
}

function allows(view: StepView, stages: Record<string, string>): void {
  const { eligible, situation } = view.expected;
  if (isRecovering(view) && eligible.size > 0 && situation !== "pinned")
    stages.select += ", and the next in rank after each rejection";
}

function generate({ draw }: Setting): Additions {
  const inPlay = draw.chance(0.35);
  return {
    policy(policy) {
      policy.recovery = inPlay && draw.chance(0.85);
    },
    step(step, agents, policy) {
      if (inPlay || policy.recovery) step.rejects = draw.some(mentionable(draw, agents), draw.pick([0.3, 0.6, 0.8, 1]));
    },
  };
}

const REJECTION = trait("a rejected result, with recovery on", ["agent", "step"], ({ agent, step, policy }) => {
  step.rejects.push(agent.id);
  policy.recovery = true;
});
