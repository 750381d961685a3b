/**
 * Turns a long-lived router into one that answers a timeline. `start(world)` gives its handlers: `join`, `update`,
 * `leave`, `heartbeat`, `submit`, `burst`, `cancel` (of a waiting step), `end(step, outcome, isFinal)` and `settle` (after each event).
 */
export const drive = (start) => (scenario) => {
  const steps = new Map(scenario.steps.map((step) => [step.id, step]));
  const events = scenario.events ?? scenario.steps.map(({ id }) => ({ type: "submit", step: id }));
  const [decisions, timers, running] = [[], new Set(), new Map()];
  let event = 0;
  const world = {
    now: 0,
    decide(step, agent) {
      if (agent) running.set(step, agent.id);
      else running.delete(step);
      decisions.push({ step: step.id, event, agent: agent?.id ?? null });
    },
    /** It gives back a function that stops the timer. */
    after(ms, fire) {
      const timer = { at: world.now + ms, fire };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    every: (ms, fire) =>
      world.after(ms, () => {
        fire();
        world.every(ms, fire);
      }),
  };
  const router = start(world);

  function advance(until) {
    for (;;) {
      const [next] = [...timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > until) break;
      timers.delete(next);
      world.now = next.at;
      next.fire();
    }
    world.now = until;
  }

  function play({ type, agent, ms, ...named }) {
    const step = steps.get(named.step);
    if (type === "wait") return advance(world.now + ms);
    if (type === "submit") return router.submit(step);
    if (type === "burst") {
      const arriving = named.steps.map((id) => steps.get(id));
      return router.burst ? router.burst(arriving) : arriving.map((one) => router.submit(one));
    }
    if (step)
      return running.delete(step) ? router.end(step, type, named.final) : type === "cancel" && router.cancel?.(step);
    const lost = type === "leave" ? [...running.keys()].filter((one) => running.get(one) === agent) : [];
    for (const one of lost) running.delete(one);
    return router[type]?.(agent, lost);
  }

  for (const agent of scenario.agents) router.join(agent);
  for (; event < events.length; event++) {
    play(events[event]);
    router.settle?.();
  }
  return decisions;
};

/** The bookkeeping that every router has: members by id, each with the steps that it holds. */
export function roster(world, fresh = () => ({})) {
  const members = new Map();
  const all = () => [...members.values()];
  return {
    members,
    all,
    join: (agent) => members.set(agent.id, { ...fresh(agent), id: agent.id, agent, jobs: new Set() }),
    update: (agent) => Object.assign(members.get(agent.id), { agent }),
    leave: (id) => members.delete(id),
    end: (step) => all().find(({ jobs }) => jobs.delete(step)),
    /** With no member, it refuses the step. */
    give(step, member) {
      member?.jobs.add(step);
      world.decide(step, member);
    },
  };
}

export const suits = ({ agent }, step) =>
  agent.routable && step.required_capabilities.every((tag) => agent.capabilities.includes(tag));

export const hasRoom = ({ agent, jobs }) => jobs.size < (agent.slots ?? Number.POSITIVE_INFINITY);

export const lowest = (list, figure) => list.toSorted((a, b) => figure(a) - figure(b))[0];

/** Serves a queue in order, and gives back what is left of it. */
export const served = (queue, give, pick) =>
  queue.filter((step) => {
    const member = pick(step);
    if (member) give(step, member);
    return !member;
  });
