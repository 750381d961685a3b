import { parseContract } from "../../dist/features/index.js";
import { Draw } from "../../dist/generate/draw.js";
import { seededRandom } from "../../dist/scenario/random.js";
import { mapValues } from "../../dist/scenario/records.js";

/** `pool`, and every key that it lacks but `spread`, which does not combine with `size` or `sessions`. */
export const EVERY_KEY = {
  extends: "pool",
  fields: { agent: { tier: [1, 2], rpm: [null, 2] }, step: { priority: [0, 1], cores: [1, 2] } },
  timeline: {
    events: [...parseContract("pool").timeline.events, "restart"],
    tiers: { by: "agent.tier", when: "down" },
    priority: "step.priority",
    rate: { limit: "agent.rpm", per_ms: 60_000, window: "sliding" },
    on_fail: "retry",
    attempts: { max: 3, owed: true, elsewhere: true, final: true },
    queue_timeout_ms: 30_000,
    on_silence: "requeue",
    size: "step.cores",
    dependencies: true,
  },
};

const BEYOND_POOL = ["tiers", "priority", "rate", "attempts", "queue_timeout_ms", "on_silence", "size", "dependencies"];

export function goesBeyondPool({ prefer_among, timeline = {} }) {
  const { events = [], sessions } = timeline;
  return (
    prefer_among || sessions === "latest" || events.includes("restart") || BEYOND_POOL.some((key) => key in timeline)
  );
}

/** A fault's own contract, with every other key added. */
export function withEveryKey({ fields = {}, timeline, ...rest }) {
  const { agent, step } = EVERY_KEY.fields;
  const { events, attempts } = EVERY_KEY.timeline;
  return {
    ...rest,
    extends: "pool",
    fields: { agent: { ...agent, ...fields.agent }, step: { ...step, ...fields.step } },
    timeline: {
      ...EVERY_KEY.timeline,
      // It does not combine with an expression that reads the load.
      ...(rest.prefer && { on_silence: "keep" }),
      ...timeline,
      events,
      attempts: { ...attempts, ...timeline.attempts },
    },
  };
}

/** A long timeline as `EVERY_KEY` would have it: with fields, a few dependencies and final failures, and a restart now and then. */
export function usingEveryKey({ agents, steps, events, policy }) {
  const draw = new Draw(seededRandom(1));
  const drawn = (holder, fields) => ({ ...holder, attributes: mapValues(fields, (values) => draw.pick(values)) });
  const { fields } = EVERY_KEY;
  const changed = (event, at) => {
    if (typeof event.agent === "object") return { ...event, agent: drawn(event.agent, fields.agent) };
    if (event.type === "fail" && draw.chance(0.2)) return { ...event, final: true };
    return at % 1000 === 999 ? [event, { type: "restart" }] : event;
  };
  return {
    agents: agents.map((agent) => drawn(agent, fields.agent)),
    steps: steps.map((step, at) => ({
      ...drawn(step, fields.step),
      ...(at > 20 && draw.chance(0.1) && { after: [steps[at - draw.int(5, 20)].id] }),
    })),
    events: events.flatMap(changed),
    policy,
  };
}
