import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";

/** The digit in a step's name after `s1` is its size: s12 takes two slots. */
const steps = Object.fromEntries(
  [1, 2, 3, 4].flatMap((n) => [1, 2, 3, 4].map((cores) => [`s${n}${cores}`, { attributes: { cores } }])),
);
const contract = { fields: { step: { cores: [1, 2] } } };
const of = timelineVerdictOf("within-slots", { slots: true, size: "step.cores" }, { agents: [slotted("a", 3)], steps });
const verdict = (lines, queue = "none", more = {}) => of(lines, { contract, timeline: { queue }, ...more });

test("a step takes as many slots as its size, and frees them all", () => {
  expect(verdict(["submit s12 > a", "submit s22 > a"])).toBe("full-agent at 1");
  expect(verdict(["submit s12 > a", "submit s22 > -"])).toBe("holds");
  expect(verdict(["submit s12 > a", "submit s21 > -"])).toMatch(/^no-false-refusal/);
  expect(verdict(["submit s13 > a", "submit s21 > a"])).toBe("full-agent at 1");
  expect(verdict(["submit s13 > a", "cancel s13", "submit s23 > -"])).toMatch(/^no-false-refusal/);
});

test("a step waits for an agent with too few slots free, but not for one with too few in all", () => {
  expect(verdict(["submit s12 > a", "submit s22 > -"], "fifo")).toMatch(/^no-false-refusal/);
  expect(verdict(["submit s14 > -"], "fifo")).toBe("holds");
  expect(verdict(["submit s14", "submit s21"], "fifo")).toMatch(/^no-idle-wait/);
});

test("a router may hold the queue for a step that does not fit yet, or let later ones go ahead", () => {
  const blocked = ["submit s12 > a", "submit s22"];
  expect(verdict([...blocked, "submit s31"], "fifo")).toBe("not-judged");
  expect(verdict([...blocked, "submit s31 > a"], "fifo")).toBe("not-judged");
  expect(verdict([...blocked, "submit s31", "cancel s22"], "fifo")).toMatch(/^no-idle-wait/);
  expect(verdict(["submit s12 > a", "burst s21 s32"], "fifo")).toBe("not-judged");
});

test("a step is not held for a later one, unless the queue has no order", () => {
  const lines = ["submit s11 > a", "submit s22 > a", "submit s31", "submit s43", "finish s11"];
  expect(verdict(lines, "fifo")).toMatch(/^no-idle-wait/);
  expect(verdict(lines, "any")).toBe("not-judged");
});

test("agent.load still counts steps", () => {
  const rules = [{ id: "two-at-most", require: "agent.load < 2" }];
  expect(verdict(["submit s12 > a", "submit s21 > -"], "none", { contract: { ...contract, rules } })).toMatch(
    /^no-false/,
  );
});

test.each([
  [{ size: "0" }, /must give a whole number from 1/],
  [{ size: "agent.slots" }, /cannot use `agent`/],
  [{ slots: false }, /`size` does not combine with `slots: false`/],
  [{ spread: "1" }, /`size` does not combine with `spread`/],
])("%j is the contract's mistake", (timeline, message) => {
  expect(() => of(["submit s11 > a"], { contract, timeline })).toThrow(message);
});
