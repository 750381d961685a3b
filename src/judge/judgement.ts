import type { Lacking } from "../contract/types.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { Failure } from "./failure.js";
import type { Conversation } from "./handoffs/conversation.js";
import type { JudgingSuite } from "./hooks.js";
import type { State } from "./state.js";
import type { Verdicts } from "./verdicts.js";
import type { StepView } from "./view.js";

export interface Judgement {
  scenario: Scenario;
  /** Absent if the answer is not well formed. */
  decisions?: Decision[];
  /** Why the adapter could not play the scenario. Nothing is then judged, and there are no decisions. */
  unplayable?: string;
  /** It is unplayable because the framework itself refused the fleet, which is lawful. */
  turnedDown?: true;
  verdicts: Verdicts;
  /** One a step, or undefined for a step that is not judged. */
  views: (StepView | undefined)[];
  /** For each step that is outside the contract, the feature that would bring it in. */
  outside: Lacking[];
  /** For each step, at most its worst failure in routing and its worst in booting. */
  failures: Failure[];
  /** Under a contract with a timeline. `views` then has each step's first decision. */
  story?: Story;
  /** Under a contract with `handoffs`. There are then no steps, so no views and no decisions. */
  conversation?: Conversation;
}

/** What the judge saw of a timeline, up to and with the first unlawful event. */
export interface Story {
  /** The state at the end of each event. */
  states: State[];
  /** Every decision as it was judged. Those on a burst are put in a lawful order, if there is one. */
  turns: StepView[];
  suite: JudgingSuite;
  /** The notable states that the timeline reached, such as "a full agent". */
  reached: ReadonlySet<string>;
  /** For each event, the ids of the steps that began to wait at it, or to wait on other terms, and still did at its end. */
  queued: ReadonlyMap<number, string[]>;
}
