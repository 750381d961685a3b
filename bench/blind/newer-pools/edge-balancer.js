// A load balancer with no queue and no timers. It picks the less busy of two random hosts in the nearest zone.
import { lowest, qualifies, seeded, slotsOf } from "./runtime.js";

const [PERIOD, TTL] = [1000, 15000];

export const summary = "A power-of-two-choices balancer with token buckets and overflow zones, which sheds load.";
export const contract = {
  fields: { agent: { zone: [1, 2], rps: [null, 2, 3] } },
  prefer: ["-agent.load"],
  prefer_among: 2,
  timeline: {
    events: ["join", "update", "leave", "fail", "cancel", "burst"],
    slots: true,
    heartbeat: { ttl_ms: TTL },
    tiers: { by: "agent.zone", when: "busy" },
    rate: { limit: "agent.rps", per_ms: PERIOD, window: "any" },
  },
};
export const bugs = {
  "draws-with-replacement": "The two draws may be the same host, so the busiest can win.",
  "bucket-has-no-cap": "An idle host's bucket fills without limit.",
  "failure-leaks-connection": "A request that fails stays among its host's open connections.",
  "zone-compared-after-draw": "Two hosts are drawn from all zones, and zones are compared only between them.",
  "heartbeat-refills-bucket": "A heartbeat registers the host afresh, with a full bucket.",
};

/** A token is PERIOD units of credit, which keeps the arithmetic whole. */
class Bucket {
  constructor(limit, now, capped) {
    Object.assign(this, { limit, capped, credit: limit * PERIOD, filled: now });
  }

  hasToken(now) {
    if (this.limit === null) return true;
    this.credit += (now - this.filled) * this.limit;
    if (this.capped) this.credit = Math.min(this.credit, this.limit * PERIOD);
    this.filled = now;
    return this.credit >= PERIOD;
  }

  take() {
    this.credit -= PERIOD;
  }
}

export function build({ clock, decide, bug }) {
  const hosts = new Map();
  const random = seeded(2024);
  const bucketFor = (agent) => new Bucket(agent.attributes.rps ?? null, clock.now, bug !== "bucket-has-no-cap");
  const zone = ({ agent }) => agent.attributes.zone;
  const close = (id) => {
    for (const { open } of hosts.values()) open.delete(id);
  };

  function drawTwo(pool) {
    if (pool.length < 2) return pool;
    const first = random(pool.length);
    const offset = bug === "draws-with-replacement" ? random(pool.length) : 1 + random(pool.length - 1);
    return [pool[first], pool[(first + offset) % pool.length]];
  }

  return {
    join: (agent) => hosts.set(agent.id, { agent, open: new Set(), seen: clock.now, bucket: bucketFor(agent) }),
    update(agent) {
      const host = hosts.get(agent.id);
      if (agent.attributes.rps !== host.agent.attributes.rps) host.bucket = bucketFor(agent);
      host.agent = agent;
    },
    heartbeat(id) {
      const host = hosts.get(id);
      host.seen = clock.now;
      if (bug === "heartbeat-refills-bucket") host.bucket = bucketFor(host.agent);
    },
    leave: (id) => hosts.delete(id),
    submit(step) {
      const usable = [...hosts.values()].filter(
        ({ agent, open, seen, bucket }) =>
          qualifies(agent, step) && clock.now - seen < TTL && open.size < slotsOf(agent) && bucket.hasToken(clock.now),
      );
      const pair = bug === "zone-compared-after-draw" ? lowest(drawTwo(usable), zone) : drawTwo(lowest(usable, zone));
      const [host] = lowest(pair, ({ open }) => open.size);
      host?.open.add(step.id);
      host?.bucket.take();
      decide(step.id, host?.agent.id ?? null);
    },
    finish: close,
    fail: (id) => bug !== "failure-leaks-connection" && close(id),
    cancel: close,
  };
}
