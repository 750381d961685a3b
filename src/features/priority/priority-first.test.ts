import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";

const at = (priority) => ({ attributes: { priority } });
const contract = { fields: { step: { priority: [0, 1, 2] } } };
const timeline = { slots: true, queue: "fifo", priority: "step.priority", on_fail: "retry", attempts: { owed: true } };
const judged = timelineVerdictOf("priority-first", timeline, { agents: [slotted("a", 1)] });
const verdict = (lines, steps, more = {}) => judged(lines, { contract, steps: { all: at(0), ...steps }, ...more });
const queued = ["submit s1 > a", "submit s2", "submit s3", "submit s4"];

test("the most urgent step goes first, wherever it stands, and equals keep their order", () => {
  expect(verdict([...queued, "finish s1 > s3:a"], { s3: at(2), s4: at(1) })).toBe("holds");
  expect(verdict([...queued, "finish s1 > s4:a"], { s3: at(2), s4: at(1) })).toBe("priority-passed at 4");
  expect(verdict([...queued, "cancel s3", "finish s1 > s2:a"], { s3: at(2), s4: at(1) })).toBe("priority-passed at 5");
  expect(verdict([...queued, "finish s1 > s4:a"], { s3: at(1), s4: at(1) })).toBe("first-come.queue-jumped.any at 4");
});

test("a retry keeps its priority, but is not protected at the event at which it comes back", () => {
  const cast = { agents: [slotted("a", 1), slotted("b", 1)] };
  const failed = ["submit s1 > a", "submit s2 > b", "submit s3", "submit s4", "fail s1 > s3:a"];
  expect(verdict([...failed, "finish s2 > s1:b"], { s1: at(1) }, cast)).toBe("holds");
  expect(verdict([...failed, "finish s2 > s4:b"], { s1: at(1) }, cast)).toBe("priority-passed at 5");
  const backsOff = { ...cast, timeline: { attempts: {} } };
  expect(verdict([...failed, "finish s2 > s4:b"], { s1: at(1) }, backsOff)).toBe("not-judged");
});

test("steps that are given together may be listed in any order, but none may be left behind", () => {
  const others = { b: slotted("b", 2) };
  expect(verdict([...queued, "join b > s2:b s4:b"], { s4: at(1) }, { others })).toBe("holds");
  expect(verdict([...queued, "join b > s3:b s4:b"], { s4: at(1) }, { others })).toBe("priority-passed at 4");
});

test("a priority that is no number is an error in the contract, even if the step never waits", () => {
  expect(() => verdict(["submit s1 > a"], { s1: at(null) })).toThrow("`priority` cannot be evaluated");
});
