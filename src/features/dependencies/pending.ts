import { Table } from "../../judge/timeline/journal.js";
import { type Exemption, type Memory, PLACES } from "../../judge/timeline/places.js";
import type { Exempts, Listeners, Tracker } from "../../judge/timeline/tracker.js";
import type { Step } from "../../scenario/types.js";
import { MAY_HAVE_FINISHED } from "../silence/taken.js";

export const RELEASED = "a step whose last dependency finished";
export const HALF_READY = "a step with only some dependencies finished";
export const DOOMED = "a step whose dependency will never finish";

/** How far a step is from having finished. After a late `finish`, the router may or may not count it as finished. */
type Progress = "unfinished" | "unsure" | "finished";

/** How many of a step's dependencies are at each stage. Counting saves going through them all whenever one finishes. */
type Pending = Record<Progress, number>;

const PROGRESS = new Table<Progress>();
const PENDING = new Table<Pending>();
/** For each step that has not finished, those that depend on it. */
const DEPENDANTS = new Table<Step[]>();
/** The steps that surely never finish, since they or a step that they depend on ended in another way. */
export const IS_DOOMED = new Table<true>();
/** The steps that had to wait for a dependency when they arrived. */
export const WAS_HELD = new Table<true>();

const HELD: Exemption = {
  reason: "depends on a step that has not finished",
  allowsRefusal: false,
  heldTo: "wait for the steps that it depends on",
};
const MAY_BE_READY: Exemption = {
  reason: "depends on a step whose late result may not have counted",
  allowsRefusal: false,
};

export function progressOf(memory: Memory, id: string): Progress {
  return memory.recall(PROGRESS, id) ?? "unfinished";
}

function pendingOf(memory: Memory, { id, after }: Step): Pending {
  const known = memory.recall(PENDING, id);
  if (known) return known;
  const pending = { unfinished: 0, unsure: 0, finished: 0 };
  for (const other of new Set(after)) pending[progressOf(memory, other)]++;
  return pending;
}

function exemptionBy({ unfinished, unsure }: Pending): Exemption | undefined {
  return unfinished > 0 ? HELD : unsure > 0 ? MAY_BE_READY : undefined;
}

export const exempts: Exempts = (step, _, tracker) => step.after && exemptionBy(pendingOf(tracker, step));

export const follow: Listeners = {
  waits: ({ step }, tracker) => step.after && !tracker.recall(PENDING, step.id) && noteArrival(step, tracker),
  finish({ step: id }, tracker) {
    const isFinished = tracker.recall(PLACES, id)?.status === "finished";
    if (isFinished || tracker.recall(MAY_HAVE_FINISHED, id)) advance(id, isFinished ? "finished" : "unsure", tracker);
  },
  move({ to: { status, step } }, tracker) {
    if (status === "waiting" || status === "running" || status === "finished") return;
    // By now the other features have put the step back in the queue, if it is to be retried or requeued.
    if (tracker.recall(PLACES, step.id)?.status !== "waiting") doom(step.id, tracker);
  },
};

function noteArrival(step: Step, tracker: Tracker): void {
  const pending = pendingOf(tracker, step);
  tracker.note(PENDING, step.id, pending);
  if (pending.unfinished > 0) tracker.note(WAS_HELD, step.id, true);
  for (const id of new Set(step.after)) {
    if (progressOf(tracker, id) === "finished") continue;
    if (!tracker.recall(DEPENDANTS, id)?.push(step)) tracker.note(DEPENDANTS, id, [step]);
  }
  if (step.after?.some((id) => tracker.recall(IS_DOOMED, id))) tracker.note(IS_DOOMED, step.id, true);
}

function advance(id: string, to: Progress, tracker: Tracker): void {
  const from = progressOf(tracker, id);
  if (from === to) return;
  tracker.note(PROGRESS, id, to);
  for (const step of tracker.recall(DEPENDANTS, id) ?? []) {
    const before = pendingOf(tracker, step);
    const after = { ...before, [from]: before[from] - 1, [to]: before[to] + 1 };
    tracker.note(PENDING, step.id, after);
    const place = tracker.recall(PLACES, step.id);
    if (place?.status !== "waiting") continue;
    tracker.reached.add(after.unfinished > 0 ? HALF_READY : RELEASED);
    if (exemptionBy(after) !== exemptionBy(before)) tracker.makeWait(step, place);
  }
}

function doom(first: string, tracker: Tracker): void {
  const ids = [first];
  for (const id of ids) {
    if (tracker.recall(IS_DOOMED, id) || progressOf(tracker, id) !== "unfinished") continue;
    tracker.note(IS_DOOMED, id, true);
    if (id !== first) tracker.reached.add(DOOMED);
    for (const step of tracker.recall(DEPENDANTS, id) ?? []) ids.push(step.id);
  }
}
