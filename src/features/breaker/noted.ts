import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import { highestLoad, type Running } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";
import { lastRestart } from "../restart/last-restart.js";
import {
  afterFailure,
  afterRegistering,
  afterSuccess,
  afterUnsureResult,
  type Breaker,
  CLOSED,
  hasRested,
  type Settings,
} from "./breaker.js";

const BREAKERS = new Table<Breaker>();

export const [OPEN, CLOSED_AGAIN, OPEN_AGAIN] = [
  "an open breaker",
  "a breaker that closed again",
  "a breaker that opened again",
];

export const breakerOf = (state: Pick<State, "recall">, id: string): Breaker => state.recall(BREAKERS, id) ?? CLOSED;

export function noteRegistration({ agent: { id } }: { agent: Agent }, tracker: Tracker): void {
  const after = afterRegistering(breakerOf(tracker, id), tracker);
  // A new router may start the cooldown afresh, even for an agent that was away at the time.
  if (!after.closed) after.lastResult = Math.max(after.lastResult, lastRestart(tracker));
  tracker.note(BREAKERS, id, after);
}

export function noteRestart(tracker: Tracker): void {
  for (const agent of tracker.members.values()) noteRegistration({ agent }, tracker);
}

/** A result that a breaker may count as a failure, as a success or not at all. It leaves the breaker recovering. */
export function noteUnsure(id: string, tracker: Tracker): void {
  tracker.note(BREAKERS, id, afterUnsureResult(breakerOf(tracker, id), tracker));
}

export function noteGiven(run: Running, tracker: Tracker, settings: Settings): void {
  const before = breakerOf(tracker, run.agent);
  if (before.closed) return;
  if (highestLoad(tracker, run.agent) === 1 && hasRested(before, tracker.since, settings)) {
    tracker.note(BREAKERS, run.agent, { ...before, probe: run });
  } else if (before.probe?.event === run.event) {
    // Two steps were given at one event. Either may be the router's trial step, so neither can surely close the breaker.
    tracker.note(BREAKERS, run.agent, { ...before, probe: undefined });
  }
}

export function noteResult(run: Running, failed: boolean, tracker: Tracker, settings: Settings): void {
  const before = breakerOf(tracker, run.agent);
  const after = (failed ? afterFailure : afterSuccess)(before, run, tracker, settings);
  const opens = after.openUntil > Math.max(before.openUntil, tracker.now);
  after.hasOpened ||= opens;
  tracker.note(BREAKERS, run.agent, after);
  if (after.closed && !before.closed) tracker.reached.add(CLOSED_AGAIN);
  if (opens) tracker.reached.add(before.hasOpened ? OPEN_AGAIN : OPEN);
}
