// A living router for routecheck, as a module. Make each function call your own router, in place of this small pool.
// timelineAdapter plays the events, and runs Date, performance.now and the timers on a virtual clock.
import { type Agent, type Step, timelineAdapter } from "routecheck";

const TTL_MS = 30_000;

// This runs once for each scenario, and must make a fresh router.
export default timelineAdapter(({ decide }) => {
  const members = new Map<string, { agent: Agent; running: number; heard: number }>();
  const finished = new Set<string>();
  let queue: Step[] = [];

  function dispatch(): void {
    queue = queue.filter((step) => {
      if (step.after?.some((id) => !finished.has(id))) return true;
      const member = [...members.values()].find(
        ({ agent, running, heard }) =>
          agent.routable &&
          step.required_capabilities.every((tag) => agent.capabilities.includes(tag)) &&
          running < (agent.slots ?? Number.POSITIVE_INFINITY) &&
          Date.now() - heard < TTL_MS,
      );
      if (!member) return true;
      member.running++;
      // Call decide whenever your router gives a step to an agent, or with null when it refuses one for good.
      decide(step, member.agent.id);
      return false;
    });
  }

  function register(agent: Agent): void {
    members.set(agent.id, { agent, running: members.get(agent.id)?.running ?? 0, heard: Date.now() });
    dispatch();
  }

  function release(step: Step, agent?: string): void {
    const member = agent === undefined ? undefined : members.get(agent);
    if (member) member.running--;
    queue = queue.filter((waiting) => waiting !== step);
    dispatch();
  }

  return {
    join: register,
    // A member registers again. Its tags, slots and attributes may all have changed, and it keeps what it runs.
    update: register,
    heartbeat(id) {
      const member = members.get(id);
      if (member) register(member.agent);
    },
    leave(id, running) {
      members.delete(id);
      queue.unshift(...running);
      dispatch();
    },
    submit(step) {
      queue.push(step);
      dispatch();
    },
    // The result of the step's latest decision. It comes even if your router has since taken the step back.
    finish(step, agent) {
      finished.add(step.id);
      release(step, agent);
    },
    // A third argument, { final }, says whether the failure is one that no retry can cure.
    fail: release,
    cancel: release,
    // Stop your router and its timers, and start a new one on what it stored. This one stores all but heartbeats.
    restart() {
      for (const member of members.values()) member.heard = Date.now();
      dispatch();
    },
  };
});
