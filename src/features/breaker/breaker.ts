import type { TimelineKeys } from "../../contract/types.js";
import type { Running } from "../../judge/timeline/places.js";

export type Settings = NonNullable<TimelineKeys["breaker"]>;

/** What the judge can be sure of about one agent's breaker, whichever of the usual designs the router has. */
export interface Breaker {
  /** False from the moment that it opens, or may have, until it surely closes. */
  closed: boolean;
  /** It is surely open before this time. */
  openUntil: number;
  /** How many failures in a row count towards opening it. */
  streak: number;
  /** The earliest time at which the cooldown can start, if this streak opens it. */
  cooldownFrom: number;
  /** A step given before this event does not count, as the breaker has since opened, closed or been replaced. */
  countsFrom: number;
  /** The event at which the agent last joined or was updated. */
  registeredAt: number;
  /** The different times of its recent failures, oldest first. */
  failedAt: readonly number[];
  /** When a step last finished or failed. */
  lastResult: number;
  hasOpened: boolean;
  /** The trial step, whose success would close it. */
  probe: Running | undefined;
  /** For `counts: window`: whether the window holds only the agent's first failures, has opened on those, or is unknown. */
  window: "first-results" | "tripped" | "unknown";
  /** For `counts: window`: how many steps have succeeded, and when the last did. */
  successes: number;
  lastSuccess: number;
  /** How many steps in a row were given and failed at the time `lastResult`. */
  failedAtOnce: number;
}

/** The largest window that a breaker is taken to have, in results and in time. */
export const LARGEST_WINDOW = { results: 100, ms: 3_600_000 };

const NEVER = Number.NEGATIVE_INFINITY;

export const CLOSED: Breaker = {
  closed: true,
  openUntil: NEVER,
  streak: 0,
  cooldownFrom: 0,
  countsFrom: 0,
  registeredAt: 0,
  failedAt: [],
  lastResult: NEVER,
  hasOpened: false,
  probe: undefined,
  window: "first-results",
  successes: 0,
  lastSuccess: NEVER,
  failedAtOnce: 0,
};

interface When {
  event: number;
  now: number;
}

export function afterFailure(before: Breaker, run: Running, { event, now }: When, settings: Settings): Breaker {
  const { failures, cooldown_ms, counts } = settings;
  const recent = before.failedAt.filter((time) => now - time < cooldown_ms && time !== now);
  const isFresh = run.since === now && run.event >= before.registeredAt;
  const after = { ...before };
  after.failedAtOnce = (before.lastResult === now ? before.failedAtOnce : 0) + Number(isFresh);
  after.failedAt = [...recent, now];
  after.lastResult = now;
  after.probe = undefined;
  after.streak++;
  const counted = now >= before.openUntil && run.event >= before.countsFrom;

  if (counts === "in-a-row") {
    if (!counted) return notClosed(after, event);
    // A closed breaker opens on the last failure of the streak. A recovering one may open again on the first, or may
    // already have opened on a recent failure before that, so its cooldown is counted from the earliest of those.
    if (before.closed) after.cooldownFrom = now;
    else if (after.streak === 1) after.cooldownFrom = recent[0] ?? now;
    return after.streak < failures ? after : notClosed(after, event, after.cooldownFrom + cooldown_ms);
  }
  if (fillsAnyWindow(after, now, settings)) {
    after.window = "unknown";
    return notClosed(after, event, now + cooldown_ms);
  }
  if (before.window === "tripped") return notClosed(after, event);
  const atOnce = after.streak === 1 || before.lastResult === now;
  if (!counted || !atOnce) after.window = "unknown";
  if (after.window === "unknown") return notClosed(after, event);
  after.closed = false;
  if (after.streak < failures) return after;
  after.window = "tripped";
  return notClosed(after, event, now + cooldown_ms);
}

/** Marks a breaker as no longer surely closed, and starts its count afresh. Give `openUntil` if it is surely open. */
function notClosed(breaker: Breaker, event: number, openUntil = breaker.openUntil): Breaker {
  breaker.closed = false;
  breaker.streak = 0;
  breaker.countsFrom = event;
  breaker.openUntil = openUntil;
  return breaker;
}

/**
 * Whether so many steps have failed at one moment that a breaker must have opened, whatever its window and its rate. They
 * fill a window that counts results, and far outnumber any successes. A window of time has no success left in it.
 */
function fillsAnyWindow(
  { failedAtOnce, successes, lastSuccess }: Breaker,
  now: number,
  { failures }: Settings,
): boolean {
  const enough = Math.max(LARGEST_WINDOW.results, failures, 10 * successes);
  return failedAtOnce >= enough && now - lastSuccess > LARGEST_WINDOW.ms;
}

export function afterSuccess(before: Breaker, run: Running, { event, now }: When, settings: Settings): Breaker {
  const after = { ...before };
  after.openUntil = NEVER;
  after.streak = after.failedAtOnce = 0;
  after.lastResult = after.lastSuccess = now;
  after.window = "unknown";
  after.successes++;
  if (before.closed) return after;
  // A window that has not tripped may still hold the failures, and open on the result that fills it.
  const isClear = settings.counts !== "window" || before.window === "tripped";
  after.closed = before.probe === run && now - run.since < settings.cooldown_ms && isClear;
  after.countsFrom = event;
  return after;
}

/** A `join` or an `update` resets the breaker in some routers and not in others, so afterwards little is sure. */
export function afterRegistering(before: Breaker, { event }: When): Breaker {
  const after = { ...before };
  after.countsFrom = after.registeredAt = event;
  after.failedAtOnce = 0;
  if (before.closed && before.streak === 0) return after;
  after.probe = undefined;
  after.window = "unknown";
  return notClosed(after, event, NEVER);
}

export function afterUnsureResult(before: Breaker, { event, now }: When): Breaker {
  const failedAt = [...before.failedAt.filter((time) => time !== now), now];
  const unknown = { probe: undefined, window: "unknown", failedAtOnce: 0, successes: before.successes + 1 } as const;
  return notClosed({ ...before, ...unknown, failedAt, lastResult: now, lastSuccess: now }, event, NEVER);
}

/** Whether even the slowest breaker would by now let a trial step through, if the agent runs nothing. */
export function hasRested({ lastResult }: Breaker, since: number, { cooldown_ms, grace_ms }: Settings): boolean {
  return since - lastResult > cooldown_ms + grace_ms;
}
