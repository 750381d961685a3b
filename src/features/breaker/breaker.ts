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
  const failedAtOnce =
    (before.lastResult === now ? before.failedAtOnce : 0) +
    Number(run.since === now && run.event >= before.registeredAt);
  const failed = { ...before, failedAtOnce, failedAt: [...recent, now], lastResult: now, probe: undefined };
  const unsure = { ...failed, closed: false, streak: 0, countsFrom: event };
  const streak = before.streak + 1;
  const counted = now >= before.openUntil && run.event >= before.countsFrom;

  if (counts === "window") {
    if (fillsAnyWindow(failed, now, settings)) return { ...unsure, openUntil: now + cooldown_ms, window: "unknown" };
    if (before.window === "tripped") return unsure;
    const atOnce = streak === 1 || before.lastResult === now;
    if (!counted || !atOnce || before.window === "unknown") return { ...unsure, window: "unknown" };
    if (streak < failures) return { ...failed, closed: false, streak };
    return { ...unsure, openUntil: now + cooldown_ms, window: "tripped" };
  }
  if (!counted) return unsure;
  // A closed breaker opens on the last failure of the streak. A recovering one may open again on the first, or may
  // already have opened on a recent failure before that, so its cooldown is counted from the earliest of those.
  const cooldownFrom = before.closed ? now : streak === 1 ? (recent[0] ?? now) : before.cooldownFrom;
  return streak < failures ? { ...failed, streak, cooldownFrom } : { ...unsure, openUntil: cooldownFrom + cooldown_ms };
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
  const succeeded: Breaker = {
    ...before,
    openUntil: NEVER,
    streak: 0,
    lastResult: now,
    window: "unknown",
    successes: before.successes + 1,
    lastSuccess: now,
    failedAtOnce: 0,
  };
  if (before.closed) return succeeded;
  // A window that has not tripped may still hold the failures, and open on the result that fills it.
  const isClear = settings.counts !== "window" || before.window === "tripped";
  const closed = before.probe === run && now - run.since < settings.cooldown_ms && isClear;
  return { ...succeeded, closed, countsFrom: event };
}

/** A `join` or an `update` resets the breaker in some routers and not in others, so afterwards little is sure. */
export function afterRegistering(before: Breaker, { event }: When): Breaker {
  if (before.closed && before.streak === 0) return { ...before, countsFrom: event, registeredAt: event };
  return {
    ...before,
    registeredAt: event,
    failedAtOnce: 0,
    closed: false,
    openUntil: NEVER,
    streak: 0,
    countsFrom: event,
    probe: undefined,
    window: "unknown",
  };
}

/** Whether even the slowest breaker would by now let a trial step through, if the agent runs nothing. */
export function hasRested({ lastResult }: Breaker, since: number, { cooldown_ms, grace_ms }: Settings): boolean {
  return since - lastResult > cooldown_ms + grace_ms;
}
