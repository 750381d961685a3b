import type { State } from "../../judge/state.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Memory } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { Rate } from "./key.js";

/** When a step was given. The two times differ for a decision within a `wait`. */
interface Given {
  earliest: number;
  latest: number;
}

/** What the judge knows of one agent's limiter. It outlives a `leave`, as some routers' counts do. */
export interface Usage {
  /** Oldest first. Later states share this list and add to it, so only the first `count` entries belong to this one. */
  given: Given[];
  count: number;
  /** The entries before this one may have been forgotten, at a `join`, an `update` or a restart. */
  sureFrom: number;
  /** When its limit last changed, or its limiter may have been replaced by an empty one. */
  changedAt: number;
}

const USAGE = new Table<Usage>();

export function usageOf(memory: Memory, id: string): Usage | undefined {
  return memory.recall(USAGE, id);
}

const unused = (): Usage => ({ given: [], count: 0, sureFrom: 0, changedAt: Number.NEGATIVE_INFINITY });

export function noteGiven(id: string, tracker: Tracker): void {
  const { given, count, sureFrom, changedAt } = usageOf(tracker, id) ?? unused();
  given[count] = { earliest: tracker.since, latest: tracker.now };
  tracker.note(USAGE, id, { given, count: count + 1, sureFrom, changedAt });
}

/** From here on, the agent's earlier steps may or may not count. */
export function noteReset(id: string, changedAt: number, tracker: Tracker): void {
  const usage = usageOf(tracker, id) ?? unused();
  tracker.note(USAGE, id, { ...usage, sureFrom: usage.count, changedAt: Math.max(changedAt, usage.changedAt) });
}

type Times = Pick<State, "since" | "now">;

/** A bucket takes time to fill up to a new limit. */
export function mayBeFilling({ changedAt }: Usage, { since }: Times, { per_ms }: Rate): boolean {
  return since - changedAt <= per_ms;
}

/** Whether it may have had `limit` steps in the last `per_ms`, both ends included. If not, every limiter has room. */
export function mayBeSpent({ given, count }: Usage, limit: number, { since }: Times, { per_ms }: Rate): boolean {
  return count >= limit && since - (given[count - limit] as Given).latest <= per_ms;
}

/** If no limiter of this kind can have room: how many steps show that, and how long ago the first of them was given. */
export function surelySpent(
  { given, count, sureFrom }: Usage,
  limit: number,
  { now }: Times,
  { per_ms, window }: Rate,
): { steps: number; ms: number } | undefined {
  const within = (steps: number, span: number): { steps: number; ms: number } | undefined => {
    const ms = count - steps >= sureFrom ? now - (given[count - steps] as Given).earliest : span;
    return ms < span ? { steps, ms } : undefined;
  };
  // Two fixed windows can meet inside any span of time, and a bucket refills as it is drained. Only an instant is safe.
  return window === "sliding" ? within(limit, per_ms) : (within(limit, Number.MIN_VALUE) ?? within(2 * limit, per_ms));
}
