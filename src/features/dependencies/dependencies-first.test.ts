import { expect, test } from "vitest";
import { played, timelineVerdictOf } from "../../../test/support/timelines.js";
import { firstFlaw, repaired } from "../../scenario/validity.js";

const steps = { s2: { after: ["s1"] }, s3: { after: ["s1"] }, s4: { after: ["s2", "s3"] } };
const verdict = timelineVerdictOf("dependencies-first", { queue: "fifo", dependencies: true }, { steps });
const diamond = ["submit s1 > a", "submit s2", "submit s3", "submit s4"];
const REFUSED = "no-false-refusal.step-refused.any";

test("a diamond is given in order, and each step is owed once it is ready", () => {
  const middle = [...diamond, "finish s1 > s3:a s2:a"];
  expect(verdict([...middle, "finish s2", "finish s3 > s4:a"])).toBe("holds");
  expect(verdict([...middle, "finish s2 > s4:a"])).toBe("given-too-soon at 5");
  expect(verdict([...middle, "finish s2", "finish s3"])).toBe("no-idle-wait.left-waiting.any at 6");
  expect(verdict([...diamond, "submit s5 > a"])).toBe("not-judged");
});

test("after any other end, the dependants are never given, and may be refused in any order", () => {
  expect(verdict([...diamond, "fail s1 > s2:a"])).toBe("given-too-soon at 4");
  expect(verdict([...diamond, "cancel s1 > s4:- s2:-"])).toBe("not-judged");
  expect(verdict([...diamond, "wait 1 > s4:-"])).toBe(`${REFUSED} at 4`);
});

test("a step may be refused whenever a dependency could be", () => {
  const retried = (attempts) => ({ timeline: { on_fail: "retry", attempts }, agents: ["a", "b"] });
  expect(verdict([...diamond, "fail s1 > s4:-"], retried({}))).toBe("not-judged");
  expect(verdict([...diamond, "fail s1 > s1:b", "wait 1 > s4:-"], retried({}))).toBe(`${REFUSED} at 5`);
  expect(verdict([...diamond, "fail s1 > s4:- s1:b"], retried({ owed: true }))).toBe(`${REFUSED} at 4`);
  const unwanted = { steps: { ...steps, s1: { required_capabilities: ["x"] } } };
  expect(verdict(["submit s1", "submit s2 > -"], unwanted)).toBe("not-judged");
});

test("a late finish lets a step be given, and does not make it owed", () => {
  const timeline = { heartbeat: { ttl_ms: 10 }, on_silence: "requeue" };
  const late = ["submit s1 > a", "submit s2", "wait 11", "finish s1"];
  expect(verdict([...late, "heartbeat a"], { timeline })).toBe("not-judged");
  expect(verdict([...late, "heartbeat a > s1:a", "fail s1 > s2:a"], { timeline })).toBe("holds");
  expect(verdict([...late, "heartbeat a > s1:a", "finish s1"], { timeline })).toBe(
    "no-idle-wait.left-waiting.any at 5",
  );
});

test.each([
  [["submit s2", "submit s1"], "s2 comes after s1, which is not submitted at an earlier event"],
  [["burst s1 s2"], "s2 comes after s1, which is not submitted at an earlier event"],
  [["submit s2"], 's2 comes after s1, which is not in "steps"'],
])("the timeline %j is invalid until it is repaired", (lines, message) => {
  const { scenario } = played(lines, { steps });
  expect(firstFlaw(scenario)?.message).toBe(message);
  expect(repaired(scenario).steps.filter(({ after }) => after)).toEqual([]);
});
