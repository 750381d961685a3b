import type { TimelineKeys } from "../../contract/types.js";
import type { Running } from "../../judge/timeline/places.js";

export type Settings = NonNullable<TimelineKeys["breaker"]>;

/** All that can be told of one agent's breaker from outside, whichever of the usual designs it has. */
export interface Breaker {
  /** False from the moment that it opens, or may have, until it surely closes. */
  closed: boolean;
  /** It is surely open before this time. */
  openUntil: number;
  /** The failures in a row that count towards opening it, and from when their cooldown would run. */
  streak: number;
  cooldownFrom: number;
  /** A step given before this event may report to a breaker that has since opened, closed or been replaced. */
  countsFrom: number;
  /** The different times of its recent failures, oldest first. */
  failedAt: readonly number[];
  lastResult: number;
  hasOpened: boolean;
  /** The step whose success would close it. */
  probe: Running | undefined;
  /** For `counts: window`: what the window is known to hold. */
  window: "first-results" | "tripped" | "unknown";
}

const NEVER = Number.NEGATIVE_INFINITY;

export const CLOSED: Breaker = {
  closed: true,
  openUntil: NEVER,
  streak: 0,
  cooldownFrom: 0,
  countsFrom: 0,
  failedAt: [],
  lastResult: NEVER,
  hasOpened: false,
  probe: undefined,
  window: "first-results",
};

interface When {
  event: number;
  now: number;
}

export function afterFailure(before: Breaker, run: Running, { event, now }: When, settings: Settings): Breaker {
  const { failures, cooldown_ms, counts } = settings;
  const recent = before.failedAt.filter((time) => now - time < cooldown_ms && time !== now);
  const failed = { ...before, failedAt: [...recent, now], lastResult: now, probe: undefined };
  const unsure = { ...failed, closed: false, streak: 0, countsFrom: event };
  const streak = before.streak + 1;
  const counted = now >= before.openUntil && run.event >= before.countsFrom;

  if (counts === "window") {
    if (before.window === "tripped") return unsure;
    const atOnce = streak === 1 || before.lastResult === now;
    if (!counted || !atOnce || before.window === "unknown") return { ...unsure, window: "unknown" };
    if (streak < failures) return { ...failed, closed: false, streak };
    return { ...unsure, openUntil: now + cooldown_ms, window: "tripped" };
  }
  if (!counted) return unsure;
  // One that is not surely closed may have opened on the first of these failures, or be open from an earlier one.
  const cooldownFrom = before.closed ? now : streak === 1 ? (recent[0] ?? now) : before.cooldownFrom;
  return streak < failures ? { ...failed, streak, cooldownFrom } : { ...unsure, openUntil: cooldownFrom + cooldown_ms };
}

export function afterSuccess(before: Breaker, run: Running, { event, now }: When, settings: Settings): Breaker {
  const succeeded: Breaker = { ...before, openUntil: NEVER, streak: 0, lastResult: now, window: "unknown" };
  if (before.closed) return succeeded;
  // A window that has not tripped may still hold the failures, and open on the result that fills it.
  const isClear = settings.counts !== "window" || before.window === "tripped";
  const closed = before.probe === run && now - run.since < settings.cooldown_ms && isClear;
  return { ...succeeded, closed, countsFrom: event };
}

/** Registering again may or may not have reset it. */
export function afterRegistering(before: Breaker, { event }: When): Breaker {
  if (before.closed && before.streak === 0) return { ...before, countsFrom: event };
  return {
    ...before,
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
