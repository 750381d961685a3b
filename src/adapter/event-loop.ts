import { setImmediate } from "node:timers/promises";
import type { Clock } from "./clock.js";

/** The most rounds of the event loop to wait for quiet. A router that polls with setImmediate never goes quiet. */
const MOST_LOOPS = 100;
const STUCK_MS = 2000;

const realNow = performance.now.bind(performance);

/** Lets the router do all that it can without time passing: promises, immediates, and timers that are due. */
export async function drain(clock: Clock): Promise<void> {
  do await idle();
  while (clock.runNext(clock.now()));
}

/** A wait up to this long fires every timer. */
const LONGEST_EXACT_WAIT = 600_000;
/** So does the start of a longer one, until both of these are reached, and so does its end. */
const EXACT_START = { ms: 120_000, timers: 10_000 };
const EXACT_END_MS = 10_000;
/** In between, a repeating timer fires about this many times. */
const STRIDES = 500;

/**
 * Moves the clock, and fires the timers on the way. A timer that repeats every 10 ms would fire 8 million times in a day,
 * so in the middle of a long wait short timers fire late, as they would on a busy machine. Long timers are still on time.
 */
export async function advance(clock: Clock, milliseconds: number): Promise<void> {
  const start = clock.now();
  const until = start + milliseconds;
  const stride = Math.ceil(milliseconds / STRIDES);
  for (let fired = 1; clock.runNext(until); fired++) {
    await idle();
    const now = clock.now();
    if (milliseconds > LONGEST_EXACT_WAIT && fired >= EXACT_START.timers && now - start >= EXACT_START.ms) {
      clock.postponeTo(Math.min(now + 2 * stride, until - EXACT_END_MS));
    }
  }
  clock.postponeTo(0);
}

/** Awaits what the adapter's function `name` returned. It may wait for real I/O, but not for a timer: the clock stands still. */
export async function awaited<T>(clock: Clock, name: string, result: T | PromiseLike<T>): Promise<T> {
  if (!isPromise(result)) return result;
  let settled = false;
  const done = (): void => {
    settled = true;
  };
  result.then(done, done);
  for (const began = realNow(); !settled; await drain(clock)) {
    if (realNow() - began < STUCK_MS || !clock.hasTimers()) continue;
    const cure = name === "factory" ? "Await warmUp(ms) before that promise." : "Do not return that promise.";
    throw new Error(`The adapter's ${name} seems to wait for a timer, and only a wait event moves the clock. ${cure}`);
  }
  return result;
}

export function isPromise<T>(value: T | PromiseLike<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === "function";
}

async function idle(): Promise<void> {
  let loops = 0;
  do await setImmediate();
  while (++loops < MOST_LOOPS && process.getActiveResourcesInfo().includes("Immediate"));
}
