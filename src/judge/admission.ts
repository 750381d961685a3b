import type { Agent, Step } from "../scenario/types.js";
import type { State } from "./state.js";

/** One test, beyond its tags, of whether an agent may get a step: a rule, a free slot, a recent heartbeat. */
export interface Admission {
  /** The invariant that fails when a step goes to an agent for which `admits` says no. */
  id: string;
  /**
   * The fields that the test reads, such as `step.residency`, so that a log which lacks one is not held to it. Leave this
   * out if the test depends on earlier events. It is then never applied to a log.
   */
  reads?: string[];
  /**
   * Set if the test is about the agent's state in a timeline. A `passing` state, such as being full, ends by itself, so
   * a step must wait for the agent. A `lasting` one, such as having 0 slots, gives the step no reason to wait.
   */
  condition?: "passing" | "lasting";
  /** With `condition`: the answer depends on the step too, so it cannot be asked about an agent alone. */
  dependsOnStep?: true;
  /** With a `passing` condition: false if this step need not wait for this agent all the same. */
  isWorthWaitingFor?(agent: Agent, step: Step, state: State): boolean;
  /** With `condition`: the symptom to report when a step goes to an agent for which `admits` says no. */
  symptom?: string;
  /** "doubt" is for where sound routers differ: the agent may be chosen, and may be passed over. */
  admits(agent: Agent, step: Step, state: State): "yes" | "doubt" | "no";
  /** A rule's answer on the tags exactly as they are written. `coverage` and `lint` accuse no router, so they go by this. */
  asWritten?: Admission["admits"];
  /** Why the answer is not yes, as the rest of a sentence that starts with the agent's name: "is not available". */
  reason(agent: Agent, step: Step, state: State): string;
}
