import { withDefaults } from "../../src/scenario/defaults.js";

const member = (id, slots = 1) => ({ id, slots: Number(slots) });
const EVENTS = {
  burst: (...steps) => ({ steps }),
  wait: (ms) => ({ ms: Number(ms) }),
  join: (...words) => ({ agent: member(...words) }),
  update: (...words) => ({ agent: member(...words) }),
  leave: (agent) => ({ agent }),
  heartbeat: (agent) => ({ agent }),
  fail: (step, final) => ({ step, ...(final && { final: true }) }),
  restart: () => ({}),
};

/** Four steps, the agent `a` with one slot, and events written as "submit s1, join b 2, wait 5, fail s1 final". */
export function timeline(text) {
  const events = text.split(",").map((event) => {
    const [type, ...words] = event.trim().split(" ");
    return { type, ...(EVENTS[type]?.(...words) ?? { step: words[0] }) };
  });
  return withDefaults({ agents: [member("a")], steps: [{}, {}, {}, {}], events });
}

/** Decisions as "s1@0:a": the step, the event and the agent. */
export const told = (decisions) => decisions.map(({ step, event, agent }) => `${step}@${event}:${agent}`).join(" ");
