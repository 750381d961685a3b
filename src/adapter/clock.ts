interface Timer {
  due: number;
  run(): void;
}

/** Time that moves only when it is told to. */
export interface Clock {
  /** Milliseconds since the scenario began. */
  now(): number;
  /** Sets a timer, and gives the function that cancels it. */
  after(delay: number, run: () => void): () => void;
  /** Moves to the first timer that is due by `time` and runs it. With none, it moves to `time` and says false. */
  runNext(time: number): boolean;
  hasTimers(): boolean;
  /** Until further notice, a timer that is set falls due no sooner than this. 0 lifts it. */
  postponeTo(time: number): void;
  /** Call at the start of each event. It resets the count of timers with no delay: see `MOST_AT_ONCE`. */
  newEvent(): void;
}

/** After this many timers with no delay in one event, each takes a millisecond. Otherwise a loop of them would never end. */
const MOST_AT_ONCE = 1000;

export function virtualClock(): Clock {
  const timers = new Set<Timer>();
  let now = 0;
  let atOnce = 0;
  let earliest = 0;
  return {
    now: () => now,
    after(delay, run) {
      const wait = delay >= 1 ? Math.trunc(delay) : Number(++atOnce > MOST_AT_ONCE);
      const timer = { due: wait > 0 ? Math.max(now + wait, earliest) : now, run };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    runNext(time) {
      let next: Timer | undefined;
      for (const timer of timers) if (timer.due <= time && (!next || timer.due < next.due)) next = timer;
      now = next?.due ?? time;
      if (!next) return false;
      timers.delete(next);
      next.run();
      return true;
    },
    hasTimers: () => timers.size > 0,
    postponeTo(time) {
      earliest = time;
    },
    newEvent() {
      atOnce = 0;
    },
  };
}
