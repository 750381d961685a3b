import type { TimelineKeys } from "../../contract/types.js";
import { Table } from "../../judge/timeline/journal.js";
import { type Exemption, PLACES, type Running, unsureHolder, type Waiting } from "../../judge/timeline/places.js";
import type { Listeners, Tracker } from "../../judge/timeline/tracker.js";
import { named } from "../../wording/names.js";
import { noteUnsure } from "../breaker/noted.js";
import { NOTICED, noteNoticed, silence } from "../heartbeat/silence.js";
import { noteFailure } from "../retry/failures.js";

// A requeue cannot be seen from outside. So a step of a silent agent first *may* have been requeued, and counts as
// waiting with `mayStillRun`. Only after the slowest router would have noticed is it surely requeued, and owed.

export const REQUEUED = "a step taken from a silent agent";
export const LATE_RESULT = "a late result";

/** The steps that have had a late `finish`, which the router may have taken. */
export const MAY_HAVE_FINISHED = new Table<true>();
/** For each member, the ids of the steps that may still run on it. Some may have moved on since. */
const UNSURE = new Table<Set<string>>();
/** The event at which each agent last left. */
const LEFT_AT = new Table<number>();

const HAD_LATE_RESULT: Exemption = {
  reason: "had a late result, which may have counted",
  allowsRefusal: true,
  isSeldomGiven: true,
};
const MAY_BE_LOST: Exemption = { reason: "may have been lost with its agent", allowsRefusal: true };

export function followSilence(
  { ttl_ms, grace_ms }: NonNullable<TimelineKeys["heartbeat"]>,
  timeline: TimelineKeys,
): Listeners {
  const mayBeSilent = (id: string, tracker: Tracker): boolean => silence(tracker, id) >= ttl_ms;
  const isLongSilent = (id: string, tracker: Tracker): boolean =>
    tracker.now - (tracker.recall(NOTICED, id) ?? 0) > ttl_ms + grace_ms + timeline.patience_ms;
  return {
    wait(_, tracker) {
      for (const id of tracker.members.keys()) {
        if (tracker.load(id) > 0 && mayBeSilent(id, tracker))
          for (const run of tracker.runningOn(id)) doubt(run, tracker);
      }
    },
    move({ from, to }, tracker) {
      // An adapter passes on no cancel of a step that it has finished, so a router that ignored the finish may still give it.
      const isUnheard = to.status === "cancelled" && from.status === "waiting" && from.exemption === HAD_LATE_RESULT;
      if (isUnheard && tracker.recall(MAY_HAVE_FINISHED, to.step.id)) tracker.makeWait(to.step, from);
      if (to.status !== "running") return;
      if (from.status === "waiting" && from.lastRun) tracker.reached.add(REQUEUED);
      if (mayBeSilent(to.agent, tracker)) doubt(to, tracker);
    },
    decided({ type }, tracker) {
      for (const id of type === "wait" ? tracker.members.keys() : []) {
        if (!tracker.recall(UNSURE, id) || !isLongSilent(id, tracker)) continue;
        for (const { step, lastRun } of takeUnsure(id, tracker)) tracker.makeWait(step, { again: "requeue", lastRun });
      }
    },
    leave({ agent }, tracker) {
      tracker.note(LEFT_AT, agent, tracker.event);
      const exemption = timeline.on_leave === "drop" ? MAY_BE_LOST : undefined;
      for (const { step } of takeUnsure(agent, tracker)) tracker.makeWait(step, { again: "requeue", exemption });
    },
    finish({ step }, tracker) {
      if (takeLateResult(step, tracker)) tracker.note(MAY_HAVE_FINISHED, step, true);
    },
    fail({ step }, tracker) {
      const run = takeLateResult(step, tracker);
      if (run) noteFailure(run.step, run.agent, false, tracker);
    },
  };
}

function doubt(run: Running, tracker: Tracker): void {
  const { step, agent } = run;
  const exemption = { reason: `may have been requeued, or may still run on ${named(agent)}`, allowsRefusal: false };
  tracker.makeWait(step, { again: "requeue", exemption, lastRun: run, mayStillRun: true });
  if (!tracker.recall(UNSURE, agent)?.add(step.id)) tracker.note(UNSURE, agent, new Set([step.id]));
}

function takeUnsure(agent: string, tracker: Tracker): Waiting[] {
  const places = [...(tracker.recall(UNSURE, agent) ?? [])].flatMap((id) => tracker.recall(PLACES, id) ?? []);
  tracker.note(UNSURE, agent, undefined);
  return places.filter((place): place is Waiting => unsureHolder(place) === agent);
}

/** If the adapter sends this result for a step that was or may have been requeued, gives the run that it comes from. */
function takeLateResult(id: string, tracker: Tracker): Running | undefined {
  const place = tracker.recall(PLACES, id);
  const run = place?.status === "waiting" ? place.lastRun : undefined;
  if (!run || (tracker.recall(LEFT_AT, run.agent) ?? -1) > run.event) return undefined;
  tracker.reached.add(LATE_RESULT);
  noteNoticed(run.agent, tracker);
  noteUnsure(run.agent, tracker);
  tracker.makeWait(run.step, { again: "retry", exemption: HAD_LATE_RESULT });
  return run;
}
