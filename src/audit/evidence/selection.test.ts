import { expect, test } from "vitest";
import { measureRound } from "./selection.js";

test.each([
  [
    1.234567,
    "holds",
    undefined,
    "is 1.2 over 20 choices, within {max: 5} (a bare round trip, which each time includes, has a p95 of 0.12)",
  ],
  [3.824696, "holds", true, "is 3.8 over"],
  [5.012345, "not-judged", undefined, "is 5.01 over"],
  [31.23456, "fails", undefined, "is 31 over"],
])("choices of %f ms, held to 5", (time, outcome, narrow, said) => {
  const measured = measureRound({ times: Array(20).fill(time), trips: Array(20).fill(0.123456) }, { p95: { max: 5 } });
  expect([measured.outcome, measured.narrow, measured.observed]).toEqual([
    outcome,
    narrow,
    expect.stringContaining(said),
  ]);
});
