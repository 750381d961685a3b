import { expect, test } from "vitest";
import { played, slotted, timelineVerdictOf } from "../../../test/support/timelines.js";
import { judge } from "../../index.js";

const verdict = timelineVerdictOf("no-idle-wait", { slots: true, queue: "any" }, { agents: [slotted("a", 1)] });
const queued = ["submit s1 > a", "submit s2"];

test("a step waits only while nobody is able", () => {
  expect(verdict([...queued, "fail s1"])).toBe("left-waiting at 2");
  expect(verdict([...queued, "join b"])).toBe("left-waiting at 2");
  expect(verdict([...queued, "fail s1 > s2:a"])).toBe("holds");
  expect(verdict([...queued, "cancel s2", "finish s1"])).toBe("holds");
  expect(verdict(["submit s1"], { agents: [] })).toBe("not-judged");
  expect(verdict(["submit s1"], { contract: { untagged: "free" } })).toBe("not-judged");
});

test("with a queue, a step is refused only if no member could ever take it", () => {
  expect(verdict(["submit s1 > a", "submit s2 > -"])).toBe("no-false-refusal.step-refused.any at 1");
  expect(verdict(["submit s1 > -"], { agents: [slotted("a", 0)] })).toBe("not-judged");
});

test("under patience, one same agent must have been able for longer", () => {
  const patient = (...lines) => verdict(lines, { timeline: { patience_ms: 100 } });
  expect(patient("submit s1", "wait 100")).toBe("not-judged");
  expect(patient("submit s1", "wait 60", "wait 41")).toBe("left-waiting at 2");
  expect(patient("submit s1", "wait 101 > s1:a")).toBe("holds");
  expect(patient("submit s1", "wait 60", "join b", "leave a", "wait 60")).toBe("not-judged");
  expect(patient("submit s1", "wait 60", "leave a", "join a", "wait 60")).toBe("not-judged");
});

test("an agent that recovers during a wait is able from then", () => {
  const timeline = { patience_ms: 100, breaker: { failures: 1, cooldown_ms: 1000 } };
  const after = (ms) => verdict(["submit s1 > a", "fail s1", "submit s2", `wait ${ms}`], { timeline });
  expect([after(1100), after(1101)]).toEqual(["not-judged", "left-waiting at 3"]);
});

test.each([
  [["fail s1"], "has failed and was not retried, though b is able"],
  [["leave a"], "was not given again after its agent left, though b is able"],
  [["wait 30001", "heartbeat b"], "was not given again after a fell silent, though b is able"],
])("the message says why a step that had an agent waits again: %j", (lines, message) => {
  const timeline = { on_fail: "retry", attempts: { owed: true }, on_silence: "requeue" };
  const { scenario, decisions } = played(["submit s1 > a", ...lines], { agents: ["a", "b"] });
  expect(judge(scenario, decisions, { extends: "pool", timeline }).failures[0].message).toContain(message);
});
