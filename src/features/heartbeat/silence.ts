import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Tracker } from "../../judge/timeline/tracker.js";

/** When each agent last joined or sent a heartbeat. Every router takes those as signs of life. */
export const HEARD = new Table<number>();
/** The same, but also counting an update, a step's result or a restart, after which only some routers count afresh. */
export const NOTICED = new Table<number>();
/** The members that have sent no heartbeat since the router restarted. It may be waiting to hear from them. */
const AWAITED = new Table<true>();

export function silence(state: Pick<State, "recall" | "now">, id: string): number {
  return state.now - (state.recall(HEARD, id) ?? 0);
}

export function isAwaited(state: Pick<State, "recall">, id: string): boolean {
  return state.recall(AWAITED, id) === true;
}

export function noteHeard(id: string, tracker: Tracker): void {
  tracker.note(HEARD, id, tracker.now);
  noteNoticed(id, tracker);
  if (isAwaited(tracker, id)) tracker.note(AWAITED, id, undefined);
}

export function noteNoticed(id: string, tracker: Tracker): void {
  tracker.note(NOTICED, id, tracker.now);
}

export function noteRestart(tracker: Tracker): void {
  for (const id of tracker.members.keys()) {
    noteNoticed(id, tracker);
    tracker.note(AWAITED, id, true);
  }
}
