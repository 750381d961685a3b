// The event loop and virtual clock on which every pool runs.
//
// A pool is built by `build(host, stored)`, where `host` is `{ clock, decide, bug }` and `stored` is what the pool
// before it gave from `save()`. It has a method for each event that its contract lists.

class Clock {
  now = 0;
  #timers = new Set();

  /** Calls `action` at `time`, and gives a handle for `clear`. */
  at(time, action) {
    const timer = { time: Math.max(time, this.now), action };
    this.#timers.add(timer);
    return timer;
  }

  clear(timer) {
    this.#timers.delete(timer);
  }

  clearAll() {
    this.#timers.clear();
  }

  /** Moves time on, and fires timers in order of time, and then of creation. */
  advance(ms) {
    const end = this.now + ms;
    for (;;) {
      let next;
      for (const timer of this.#timers) if (timer.time <= end && (!next || timer.time < next.time)) next = timer;
      if (!next) break;
      this.#timers.delete(next);
      this.now = next.time;
      next.action();
    }
    this.now = end;
  }
}

/** Whether an agent takes work, and has all of a step's tags. */
export const qualifies = (agent, step) =>
  agent.routable !== false && (step.required_capabilities ?? []).every((tag) => agent.capabilities?.includes(tag));

export const slotsOf = (agent) => agent.slots ?? Infinity;

/** The items for which `score` is lowest. */
export function lowest(items, score) {
  const best = Math.min(...items.map(score));
  return items.filter((item) => score(item) === best);
}

/** A seeded source of whole numbers below `n`. */
export function seeded(seed) {
  return (n) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * n);
  };
}

/** Plays a scenario to a fresh pool, and gives its decisions. */
export function play(build, bug, scenario) {
  const steps = new Map(scenario.steps.map((step) => [step.id, step]));
  const events = scenario.events ?? scenario.steps.map(({ id }) => ({ type: "submit", step: id }));
  const clock = new Clock();
  const decisions = [];
  const running = new Map(); // step -> the agent of its latest decision
  let index = 0;

  function decide(step, agent) {
    decisions.push({ step, event: index, agent });
    if (agent === null) running.delete(step);
    else running.set(step, agent);
  }

  const host = { clock, decide, bug };
  let pool = build(host);
  for (const agent of scenario.agents) pool.join(agent);

  function end({ type, step, final = false }) {
    if (!running.has(step)) return;
    const agent = running.get(step);
    running.delete(step);
    pool[type](step, agent, final);
  }

  const handlers = {
    submit: ({ step }) => pool.submit(steps.get(step)),
    burst: (event) => {
      for (const step of event.steps) pool.submit(steps.get(step));
    },
    finish: end,
    fail: end,
    cancel({ step }) {
      running.delete(step);
      pool.cancel(step);
    },
    join: ({ agent }) => pool.join(agent),
    update: ({ agent }) => pool.update(agent),
    heartbeat: ({ agent }) => pool.heartbeat(agent),
    leave({ agent }) {
      for (const [step, holder] of running) if (holder === agent) running.delete(step);
      pool.leave(agent);
    },
    wait: ({ ms }) => clock.advance(ms),
    restart() {
      const stored = JSON.stringify(pool.save());
      clock.clearAll();
      pool = build(host, JSON.parse(stored));
    },
  };
  for (; index < events.length; index++) {
    handlers[events[index].type](events[index]);
    clock.advance(0);
  }
  return decisions;
}
