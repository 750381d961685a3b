import { Table } from "../../judge/timeline/journal.js";
import type { Memory } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { Step } from "../../scenario/types.js";
import { joinedAt } from "../timeline/current-fleet.js";

export interface StepFailure {
  agent: string;
  event: number;
  /** False for a late result, which the router may have ignored. */
  isSure: boolean;
}

const FAILURES = new Table<StepFailure[]>();
const NONE: readonly StepFailure[] = [];

/** The step's latest failure on each agent that has failed it. A sure one is kept beside a later one that is not. */
export function failuresOf(memory: Memory, { id }: Step): readonly StepFailure[] {
  return memory.recall(FAILURES, id) ?? NONE;
}

export function noteFailure(step: Step, agent: string, isSure: boolean, tracker: Tracker): void {
  const others = failuresOf(tracker, step).filter((other) => other.agent !== agent || other.isSure !== isSure);
  tracker.note(FAILURES, step.id, [...others, { agent, event: tracker.event, isSure }]);
}

export function mayHaveFailed(memory: Memory, step: Step, id: string): boolean {
  return failuresOf(memory, step).some(({ agent }) => agent === id);
}

/** A router may take an agent that has left and joined again for a new one, which has failed nothing. */
export function hasSurelyFailed(memory: Memory, step: Step, id: string): boolean {
  return failuresOf(memory, step).some(
    ({ agent, isSure, event }) => agent === id && isSure && event > joinedAt(memory, id),
  );
}
