import type { Decision, Router } from "../../scenario/decision.js";
import type { Scenario, Step } from "../../scenario/types.js";
import type { Stages } from "../stages/turn.js";

/** A router with one thing broken, and the invariant that must name it. */
export interface Fault {
  name: string;
  summary: string;
  invariant: string;
  /** The router that it breaks, if not the reference. The fault is judged under that router's contract. */
  model?: "auction" | "market";
  /** The stages to replace, given those in place, so that faults combine. Called once a router: it may keep state. */
  stages?(sound: Stages): Partial<Stages>;
  /** For a fault that lies round the stages, not in one. */
  around?(sound: Router): Router;
}

/** For `around`: the router acts on something other than what it was sent. */
export function misreading(change: (scenario: Scenario) => Partial<Scenario>): (sound: Router) => Router {
  return (sound) => (scenario) => sound({ ...scenario, ...change(scenario) });
}

/** For `around`: the router overrules each of its own decisions. */
export function overruling(
  change: (decision: Decision, step: Step, scenario: Scenario) => Decision,
): (sound: Router) => Router {
  return (sound) => (scenario) =>
    sound(scenario).map((decision, at) => change(decision, scenario.steps[at] as Step, scenario));
}
