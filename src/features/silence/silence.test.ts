import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";

const timeline = { slots: true, queue: "any", heartbeat: { ttl_ms: 100, grace_ms: 10 }, on_silence: "requeue" };
const verdict = timelineVerdictOf("given-once", timeline, { agents: [slotted("a", 1)] });
const IDLE = "no-idle-wait.left-waiting.any";
const silent = (ms, ...then) => verdict(["submit s1 > a", `wait ${ms}`, ...then]);

test("a step may be requeued from `ttl_ms` of silence, and must be once the agent is surely silent", () => {
  expect(silent(99, "join b > s1:b")).toBe("not-waiting at 2");
  expect(silent(100, "join b > s1:b")).toBe("holds");
  expect(silent(110, "join b")).toBe("holds");
  expect(silent(111, "join b")).toBe(`${IDLE} at 2`);
  expect(silent(111, "heartbeat a")).toBe(`${IDLE} at 2`);
  expect(silent(100, "join b > s1:-")).toBe("no-false-refusal.step-refused.any at 2");
});

test("a later heartbeat settles nothing, so the slot may be free or taken", () => {
  for (const last of ["submit s2", "submit s2 > a", "wait 1 > s1:a"])
    expect(silent(100, "heartbeat a", last)).toBe("holds");
  expect(silent(100, "heartbeat a > s1:a", "submit s2 > a")).toBe("within-slots.full-agent.any at 3");
});

test("a late result may be taken or ignored, and frees the slot either way", () => {
  for (const last of ["heartbeat a", "heartbeat a > s1:a", "heartbeat a > s1:-"])
    expect(silent(111, "finish s1", last)).toBe("holds");
  expect(silent(100, "heartbeat a", "fail s1", "submit s2")).toBe(`${IDLE} at 4`);
  expect(silent(111, "join b > s1:b", "finish s1", "heartbeat a > s1:a")).toBe("not-waiting at 4");
});

test("the adapter passes on no cancel after a finish, and no result from an agent that has left", () => {
  expect(silent(111, "finish s1", "cancel s1", "heartbeat a > s1:a")).toBe("holds");
  expect(silent(111, "fail s1", "cancel s1", "heartbeat a > s1:a")).toBe("not-waiting at 4");
  expect(silent(111, "leave a", "finish s1", "join b")).toBe(`${IDLE} at 4`);
});

test("a step that may still run when its agent leaves is owed only under `on_leave: requeue`", () => {
  const lines = ["submit s1 > a", "wait 100", "leave a", "join b"];
  expect(verdict(lines)).toBe("holds");
  expect(verdict(lines, { timeline: { on_leave: "requeue" } })).toBe(`${IDLE} at 3`);
});
