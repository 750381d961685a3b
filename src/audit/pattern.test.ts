import { expect, test } from "vitest";
import { matches, selected } from "./pattern.js";

test.each([
  ["a", "a", true],
  ["a", "A", false],
  ["7", 7, true],
  [Math.fround(0.9), 0.9, true],
  [0.9001, 0.9, false],
  [null, null, true],
  ["null", null, false],
  [null, { kind: "no-bid" }, false],
  [["b", "a"], ["a", "b"], true],
  [["a"], ["a", "b"], false],
  [["a", "b"], ["a"], false],
  [["a"], "a", false],
  [[], [], true],
  [{ kind: "x", more: 1 }, { kind: "x" }, true],
  [3, { min: 3, max: 3 }, true],
  [[1, 4], { max: 3 }, false],
  [2, { min: 3 }, false],
  ["a", { among: ["a", "b"] }, true],
  [["a", "c"], { among: ["a", "b"] }, false],
  ["Summarise", { includes: "sum" }, true],
  [["summarise"], { includes: "sum" }, false],
  [[{ agent: "a", merit: 1 }], { includes: { agent: "a" } }, true],
  [["a", "b"], { count: { min: 3 } }, false],
  [{ min: 9 }, { min: 5 }, false],
  // Nothing can be told from a missing field or a misspelt test, unless something else is wrong.
  [undefined, null, undefined],
  [{}, { kind: "x" }, undefined],
  [{}, { constructor: "x" }, undefined],
  [3, { mx: 5 }, undefined],
  ["a", { min: 1 }, undefined],
  [{ agent: "b" }, { agent: "a", tier: "exact" }, false],
])("%j against %j is %s", (value, pattern, outcome) => {
  expect(matches(value, pattern)).toBe(outcome);
});

test("a value that lacks the field is neither chosen by only nor dropped by except", () => {
  expect(selected({}, { only: { a: 1 } })).toBe(false);
  expect(selected({}, { except: { a: 1 } })).toBe(true);
  expect(selected({ a: 1, b: 2 }, { only: { a: 1 }, except: { b: 2 } })).toBe(false);
});
