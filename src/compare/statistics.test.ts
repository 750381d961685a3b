import { expect, test } from "vitest";
import { median, wilson } from "./statistics.js";

test.each([
  [0.5, 100, ["0.4038", "0.5962"]],
  [0, 20, ["0.0000", "0.1611"]],
  [1, 20, ["0.8389", "1.0000"]],
])("the Wilson interval of %d in %i", (share, count, bounds) => {
  expect(wilson(share, count).map((bound) => bound.toFixed(4))).toEqual(bounds);
});

test("the median of an odd and an even number", () => {
  expect([median([10, 1, 2]), median([10, 1, 2, 4])]).toEqual([2, 3]);
});
