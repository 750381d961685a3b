const TICK_MS = 10;
const LONGEST_COUNTED_TICK_MS = 50;

interface Watchdog {
  /** The target made progress, or was given work while idle: count from zero. */
  reset(): void;
  /** Adds time to the silence. It is for time that the target itself kept this process busy, as with a flood of log lines. */
  charge(milliseconds: number): void;
  stop(): void;
}

/**
 * Calls `onSilence` once a target has been silent for `allowed()` milliseconds. It counts in short ticks, so that time
 * in which this process was too busy to write a request or read an answer is not held against the target.
 */
export function watchdog(allowed: () => number, onSilence: () => void): Watchdog {
  let timer: NodeJS.Timeout | undefined;
  let silence = 0;
  let lastTick = 0;

  function tick(): void {
    const now = performance.now();
    silence += Math.min(now - lastTick, LONGEST_COUNTED_TICK_MS);
    lastTick = now;
    // Timers run before input is read, so an answer may be waiting already.
    if (silence >= allowed()) setImmediate(confirm);
  }

  function confirm(): void {
    if (!timer || silence < allowed()) return;
    stop();
    onSilence();
  }

  function stop(): void {
    clearInterval(timer);
    timer = undefined;
  }

  return {
    reset() {
      silence = 0;
      lastTick = performance.now();
      timer ??= setInterval(tick, TICK_MS);
    },
    charge(milliseconds) {
      silence += milliseconds;
      lastTick += milliseconds;
      confirm();
    },
    stop,
  };
}

/** The time allowed for the very first answer, which may wait for a compiler or a model to load. */
export function firstAllowance(timeout: number): number {
  return Math.max(10_000, 4 * timeout);
}
