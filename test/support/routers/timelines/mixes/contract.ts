const EVENTS = ["join", "leave", "update", "fail", "cancel", "burst", "restart"];

/** A contract with a random choice of the keys that combine. Each is there with the chance `share`. */
export function mixedContract(draw, share = draw.pick([0.3, 0.5, 0.8])) {
  const maybe = (value) => (draw.chance(share) ? value : undefined);
  const queue = draw.pick(["fifo", "fifo", "fifo", "any", "any", "none"]);
  const queued = (value) => (queue === "none" ? undefined : maybe(value));
  const choice = draw.pick(["any", "any", "prefer", "spread"]);
  const slots = draw.chance(0.85);
  const heartbeat = maybe({ ttl_ms: draw.pick([2000, 30_000]), grace_ms: draw.pick([0, 0, 500]) });
  const on_fail = draw.chance(0.7) ? "retry" : "drop";
  const on_silence = heartbeat && queued("requeue");
  const isOn = () => draw.chance(0.5);
  const timeline = {
    events: EVENTS.filter((type) => (type === "fail" && on_fail === "retry") || draw.chance(0.75)),
    slots,
    queue,
    patience_ms: queue !== "none" && draw.chance(0.3) ? draw.pick([100, 1000]) : 0,
    on_leave: queued("requeue"),
    on_fail,
    heartbeat,
    on_silence,
    breaker: maybe({
      failures: draw.int(1, 3),
      cooldown_ms: draw.pick([1000, 60_000]),
      counts: draw.pick(["in-a-row", "window"]),
    }),
    sessions: choice === "spread" ? undefined : maybe(draw.pick(["sticky", "hashed", "latest"])),
    spread: choice === "spread" ? "agent.weight" : undefined,
    tiers: maybe({ by: "agent.tier", when: draw.pick(["down", "busy", "failed", "retried"]) }),
    rate: maybe({ limit: "agent.rpm", per_ms: draw.pick([1000, 60_000]), window: draw.pick(["sliding", "any"]) }),
    size: slots && choice !== "spread" ? maybe("step.cores") : undefined,
    priority: queued("step.priority"),
    attempts:
      on_fail === "retry"
        ? maybe({ max: draw.pick([undefined, 1, 2, 3]), owed: isOn(), elsewhere: isOn(), final: isOn() })
        : undefined,
    queue_timeout_ms: queued(draw.pick([1500, 30_000, 100_000])),
    dependencies: queued(true),
  };
  if (timeline.on_leave && !timeline.events.includes("leave")) timeline.events.push("leave");
  const hasZones = draw.chance(0.3);
  const listedIf = (isUsed, values) => (isUsed ? values : undefined);
  const contract = {
    extends: draw.chance(0.25) ? "hard-pins" : "basic",
    fields: {
      agent: {
        tier: listedIf(timeline.tiers, [1, 2, 3]),
        rpm: listedIf(timeline.rate, [null, 1, 2, 3, 0]),
        weight: listedIf(timeline.spread, [1, 2, 5, 0]),
        cost: listedIf(choice === "prefer", [1, 2, 3]),
        zone: listedIf(hasZones, ["a", "b"]),
      },
      step: {
        priority: listedIf(timeline.priority, [0, 1, 2]),
        cores: listedIf(timeline.size, [1, 2, 3]),
        zone: listedIf(hasZones, [null, "a", "b"]),
      },
    },
    rules: listedIf(hasZones, [{ id: "same-zone", require: "step.zone == null || step.zone == agent.zone" }]),
    prefer: listedIf(choice === "prefer", ["-agent.cost"]),
    prefer_among: listedIf(choice === "prefer" && draw.chance(0.3), 2),
    timeline,
  };
  // This drops the keys that are undefined.
  return JSON.parse(JSON.stringify(contract));
}
