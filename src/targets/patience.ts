import type { Settings } from "./link.js";

export interface Patience {
  /** For the link that carries the runs. Its `timeout` counts from the start of a run, and grows as the run goes on. */
  settings: Settings;
  onSend(): void;
  onCall(): void;
  onEnd(): void;
  hasHeardCalls(): boolean;
}

/**
 * How long a watched run may take. It has hung only once it has been silent for the timeout, so each call to the model
 * buys it more time. A slow framework must never be taken for one that hangs:
 *
 * - The very first run gets three times the usual start-up allowance, since a framework may take many seconds to import.
 * - The engine cuts the timeout while it shrinks a hang. It is never cut below a few times the longest pause seen so far.
 */
export function patienceFor(outer: Settings): Patience {
  const usual = outer.timeout;
  let [runs, sentAt, lastCallAt, longestPause] = [0, 0, 0, 0];
  /** How long the first call took to come. It stands in for the start-up time until a run has ended. */
  let startUp: number | undefined;
  const hasCalled = (): boolean => lastCallAt > sentAt;
  const notePause = (): void => {
    if (hasCalled()) longestPause = Math.max(longestPause, performance.now() - lastCallAt);
  };
  return {
    settings: {
      warnings: outer.warnings,
      get timeout() {
        const silence = Math.max(outer.timeout, Math.min(usual, 4 * longestPause));
        if (hasCalled()) return silence + lastCallAt - sentAt;
        return runs === 1 ? 3 * silence : silence + 3 * (startUp ?? 0);
      },
    },
    hasHeardCalls: () => lastCallAt > 0,
    onSend() {
      runs++;
      sentAt = performance.now();
    },
    onCall() {
      notePause();
      lastCallAt = performance.now();
      startUp ??= lastCallAt - sentAt;
    },
    onEnd() {
      notePause();
      startUp = 0;
    },
  };
}
