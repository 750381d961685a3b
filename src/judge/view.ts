import type { Decision } from "../scenario/decision.js";
import type { Scenario, Step } from "../scenario/types.js";
import { expectationOf, obstacleTo } from "./expectation.js";
import type { Fleet } from "./fleet.js";
import { fleetOf } from "./fleet.js";
import type { JudgingSuite, StepView } from "./hooks.js";
import type { State } from "./state.js";
import { stateAfter } from "./state.js";

export type { StepView };

/** One step of a well-formed answer, as the invariants see it. Give `fleet` to work it out once for all the steps. */
export function viewOf(
  scenario: Scenario,
  decisions: Decision[],
  index: number,
  suite: JudgingSuite,
  fleet: Fleet = fleetOf(scenario, suite.tagKey),
): StepView {
  const state = stateAfter(index, decisions, scenario, fleet);
  return viewIn(state, scenario.steps[index] as Step, decisions[index] as Decision, suite, index, decisions);
}

/** One decision, in the state in which it was made. */
export function viewIn(
  state: State,
  step: Step,
  decision: Decision,
  suite: JudgingSuite,
  index = 0,
  decisions: Decision[] = [],
): StepView {
  const { scenario } = state;
  const expected = expectationOf(step, state, suite);
  const view: StepView = {
    scenario,
    contract: suite.contract,
    suite,
    state,
    decisions,
    index,
    step,
    decision,
    expected,
    obstacle: obstacleTo(step, state, expected, suite),
    given: decision.agent === null ? [] : [decision.agent],
    candidates: undefined,
    hasPriorClaim: false,
  };
  for (const annotate of suite.annotate) annotate(view);
  return view;
}

/** What the contract says of one of the scenario's steps, with no answer to go by. */
export function viewAlone(scenario: Scenario, step: Step, suite: JudgingSuite): StepView {
  const decisions = scenario.steps.map(() => ({ agent: null }));
  return viewOf(
    scenario,
    decisions,
    scenario.steps.findIndex(({ id }) => id === step.id),
    suite,
  );
}
