import type { Contract } from "../contract/types.js";
import type { Scenario } from "../scenario/types.js";
import type { Cause, StepView } from "./hooks.js";
import type { Verdict } from "./verdicts.js";

export type { Cause };

/** `afresh`: to a second process of the target. `later`: to the same process, once the clock has moved on by a second. */
export type Delivery = "afresh" | "later";

/** A change to a scenario that must not alter the outcome. A feature describes it, and the engine sends it to the target. */
export interface Variant {
  invariant: string;
  /** Completes a sentence that starts with "With": "the agents in reverse order". */
  change: string;
  of(scenario: Scenario): Scenario;
  /** Absent: it is sent at once, to the process that answered the original. */
  sent?: Delivery;
  /** Whether it goes with the scenario of this number. Absent: it takes turns with the other variants. */
  isDue?(index: number): boolean;
  /** Set if the step's tags have no bearing on a difference, so that all differences are one defect. */
  situation?: "any";
  /** Compares a step that passed in the original scenario with the same step in the changed one. */
  compare(original: StepView, variant: StepView): Verdict;
}

/** An invariant that the contract skips, and without which no failure with this cause would be noticed at all. */
export function blindedBy({ noticedBy }: Pick<Cause, "noticedBy">, { skip }: Contract): string | undefined {
  return noticedBy?.find((id) => skip.includes(id));
}
