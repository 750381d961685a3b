import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";

export const RESTARTED_AT = new Table<number>();

/** When the router last restarted, or minus infinity. Any of its timers may have started afresh then. */
export function lastRestart(state: Pick<State, "recall">): number {
  return state.recall(RESTARTED_AT) ?? Number.NEGATIVE_INFINITY;
}
