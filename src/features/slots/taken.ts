import { Table } from "../../judge/timeline/journal.js";
import { highestLoad, LOADS, type Memory, type Place, unsureHolder } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";

/** For each agent, the slots that its steps take beyond one each: those that it surely runs, and those that it may. */
const EXTRA = new Table<number>();
const UNSURE_EXTRA = new Table<number>();

/** How many of the agent's slots are surely taken. */
export function fewestTaken(memory: Memory, id: string): number {
  return (memory.recall(LOADS, id) ?? 0) + (memory.recall(EXTRA, id) ?? 0);
}

/** How many may be taken, if the steps that may have been requeued were not. */
export function mostTaken(memory: Memory, id: string): number {
  return highestLoad(memory, id) + (memory.recall(EXTRA, id) ?? 0) + (memory.recall(UNSURE_EXTRA, id) ?? 0);
}

/** Adds slots to the count of the agent that holds this place, if one does. */
export function noteExtra(place: Place, slots: number, tracker: Tracker): void {
  const [table, id] = place.status === "running" ? [EXTRA, place.agent] : [UNSURE_EXTRA, unsureHolder(place)];
  if (id !== undefined) tracker.note(table, id, (tracker.recall(table, id) ?? 0) + slots);
}
