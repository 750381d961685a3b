import { expect, test } from "vitest";
import { parseContract } from "../features/index.js";

test("the halves of pins make the whole, and either stands alone", () => {
  expect(parseContract("soft-pins,hard-pins").pins).toBe(true);
  expect(parseContract("pins")).toMatchObject({ "soft-pins": true, "hard-pins": true });
  expect(parseContract("soft-pins").pins).toBeUndefined();
  expect(parseContract({ tags: { spelling: "normalised" } }).spelling).toBe(true);
});

test("pool is a timeline, whose keys a map may replace", () => {
  expect(parseContract({ extends: "pool", timeline: { sessions: "hashed", slots: false } }).timeline).toEqual({
    events: ["join", "leave", "update", "fail", "cancel", "burst", "heartbeat", "wait"],
    slots: false,
    queue: "fifo",
    patience_ms: 0,
    on_leave: "requeue",
    on_silence: "keep",
    on_fail: "drop",
    heartbeat: { ttl_ms: 30000, grace_ms: 0 },
    breaker: { failures: 3, cooldown_ms: 60000, grace_ms: 0, counts: "in-a-row" },
    sessions: "hashed",
  });
  expect(parseContract({ timeline: { breaker: {} } }).timeline.events).toEqual(["fail", "wait"]);
});

const rules = (...ids) => ({ rules: ids.map((id) => ({ id, require: "true" })) });

test.each([
  [{ extends: "aliases", tags: { match: "any" } }, "tags.match"],
  [{ extends: "spelling", tags: { spelling: "case" } }, "tags.spelling"],
  [{ tags: { per_step: { min: 2, max: 1 } } }, "tags.per_step"],
  [{ extends: "cheapest", prefer: ["1"] }, "prefer"],
  [{ prefer: ["1", "agent.id"] }, "prefer.1"],
  [{ retries: { repeat: true } }, "retries"],
  ["full,pool", "extends"],
  [{ extends: "market", timeline: {} }, "timeline"],
  [{ timeline: { on_leave: "requeue" } }, "timeline.on_leave"],
  [{ timeline: { priority: "1" } }, "timeline.priority"],
  [{ timeline: { queue_timeout_ms: 5 } }, "timeline.queue_timeout_ms"],
  [{ timeline: { dependencies: true } }, "timeline.dependencies"],
  [{ extends: "pool", timeline: { attempts: { max: 2 } } }, "timeline.attempts"],
  [{ timeline: { queue: "any", on_silence: "requeue" } }, "timeline.on_silence"],
  [{ timeline: { heartbeat: {}, on_silence: "requeue" } }, "timeline.on_silence"],
  [{ extends: "pool", prefer: ["-agent.load"], timeline: { on_silence: "requeue" } }, "timeline.on_silence"],
  [{ timeline: { patience_ms: 5 } }, "timeline.patience_ms"],
  [{ extends: "pool", timeline: { queue: "none" } }, "timeline.queue"],
  [{ extends: "pool", timeline: { spread: "1" } }, "timeline.spread"],
  [{ timeline: { spread: "agent.load" } }, "timeline.spread"],
  [{ timeline: { spread: "step.max_energy" } }, "timeline.spread"],
  [rules("a", "A"), "rules.1.id"],
  [rules("../a"), "rules.0.id"],
  [rules("nul"), "rules.0.id"],
])("%j is refused at %s", (written, place) => {
  expect(() => parseContract(written)).toThrow(
    expect.objectContaining({ place: place.split(".").map((key) => (/\d/.test(key) ? Number(key) : key)) }),
  );
});
