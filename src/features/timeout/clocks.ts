import { Table } from "../../judge/timeline/journal.js";
import { type Exemption, PLACES, type Waiting } from "../../judge/timeline/places.js";
import type { Exempts, Listeners, Tracker } from "../../judge/timeline/tracker.js";

// Some routers count a step's time from its arrival, and others from when it last began to wait. The first count says
// when it may be refused, and the second when it must be. Time only goes forwards, so each is a list that is read once.

export const OVERDUE: Exemption = { reason: "may have timed out", allowsRefusal: true, isSeldomGiven: true };

/** A list of which the entries before `head` have been dealt with. */
interface Line<Entry> {
  entries: Entry[];
  head: number;
}

export const ARRIVED_AT = new Table<number>();
/** The ids of the steps, in the order of their arrival. */
const ARRIVALS = new Table<Line<string>>();
/** Each time that a step began to wait, if it must be refused in the end. */
const WAITS = new Table<Line<Waiting>>();

function lineOf<Entry>(table: Table<Line<Entry>>, tracker: Tracker): Line<Entry> {
  if (!tracker.recall(table)) tracker.note(table, "", { entries: [], head: 0 });
  return tracker.recall(table) as Line<Entry>;
}

/** No refusal is demanded of a step that is not owed for some other reason, such as a retry that backs off. */
export function isTimed({ exemptions }: Waiting): boolean {
  return exemptions.every((exemption) => exemption === OVERDUE);
}

/** Of the steps that must be refused in the end, the one that has waited longest. */
export function longestWaiting(tracker: Tracker): Waiting | undefined {
  const line = tracker.recall(WAITS);
  return line?.entries[line.head];
}

export function clocks(timeout: number): { exempts: Exempts; follow: Listeners } {
  const isOverdue = (id: string, tracker: Tracker): boolean =>
    tracker.now - (tracker.recall(ARRIVED_AT, id) ?? tracker.now) >= timeout;
  const follow: Listeners = {
    waits({ step: { id } }, tracker) {
      if (tracker.recall(ARRIVED_AT, id) !== undefined) return;
      tracker.note(ARRIVED_AT, id, tracker.now);
      lineOf(ARRIVALS, tracker).entries.push(id);
    },
    queued: (place, tracker) =>
      place.event === tracker.event && isTimed(place) && lineOf(WAITS, tracker).entries.push(place),
    wait(_, tracker) {
      const line = lineOf(ARRIVALS, tracker);
      for (; line.head < line.entries.length && isOverdue(line.entries[line.head] as string, tracker); line.head++) {
        const place = tracker.recall(PLACES, line.entries[line.head]);
        if (place?.status === "waiting") tracker.reconsider(place);
      }
    },
    decided({ type }, tracker) {
      const line = type === "wait" ? tracker.recall(WAITS) : undefined;
      for (; line && line.head < line.entries.length; line.head++) {
        const { step, event } = line.entries[line.head] as Waiting;
        const place = tracker.recall(PLACES, step.id);
        if (place?.status === "waiting" && place.event === event) return;
      }
    },
  };
  return { exempts: ({ id }, _, tracker) => (isOverdue(id, tracker) ? OVERDUE : undefined), follow };
}
