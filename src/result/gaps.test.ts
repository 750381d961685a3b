import { expect, test } from "vitest";
import { sampleCount, sampleDefect, sampleRun } from "../../test/support/sample-results.js";
import { gapsOf } from "./gaps.js";
import { mergeResults } from "./merge.js";
import { outcomeOf } from "./outcome.js";

const clean = (fields) => sampleRun({ defects: [], ...fields });
const causesOf = (run) => gapsOf(run).map(({ cause }) => cause);
const withRule = (judged, let_in, more = {}) => ({
  invariants: [sampleCount("single-agent-coverage", 9), { ...sampleCount("near", judged), let_in, ...more }],
});
const promise = (seen, more = {}) => ({ promises: [{ id: "p", seen, cause: "never seen", mend: "Look.", ...more }] });
const steps = (judged, more = {}) => ({ situation: { covered: judged }, ...more });

test.each([
  ["the rule near never shut an agent out", withRule(0, 9)],
  ["the rule near shut out every agent", withRule(9, 0)],
  ["near is required and never judged", { ...withRule(0, 9), required: ["near"] }],
  ["never seen", promise(false)],
  ["never seen", promise(false, { due_after: 5000 })],
  ["the adapter could not play 2,501 of 5,000 scenarios", { unplayable: { "no tags": 2500, "too big": 1 } }],
  ["11 of 21 steps could not be judged", { outside_contract: { pins: 11 }, reached: steps(10) }],
  ["11 of 21 steps could not be judged", { outside_contract: {}, reached: steps(10, { unjudged: { any: 11 } }) }],
  ["2 of 3 steps could not be judged", { kind: "replay", outside_contract: { pins: 2 }, reached: steps(1) }],
  [
    "2,501 of 5,000 scenarios got no usable answer",
    { invariants: [{ ...sampleCount("well-formed", 5000), failed: 2501 }, sampleCount("pins", 9)] },
  ],
])("a gap: %s", (cause, fields) => {
  expect(causesOf(clean(fields))).toEqual([cause]);
  expect(outcomeOf(clean(fields))).toEqual({ code: 3, headline: `Inconclusive: ${cause}.` });
});

test.each([
  ["a rule that decided", withRule(1, 1)],
  ["a skipped rule", withRule(0, 9, { in_contract: false })],
  ["a rule in a replay", { ...withRule(0, 9), kind: "replay" }],
  ["a promise that is not yet due", promise(false, { due_after: 5001 })],
  ["a promise beyond an exhaustive run's bounds", { ...promise(false), exhaustive: "all" }],
  ["half the scenarios unplayable", { unplayable: { "no tags": 2500 } }],
  ["a promise that a defect may have hidden", { ...promise(false), defects: [sampleDefect()] }],
])("no gap: %s", (_, fields) => {
  expect(causesOf(clean(fields))).toEqual([]);
});

test.each([
  [[false, true], 0],
  [[false, false], 3],
])("shards that saw a promise %j each pass, and merged exit %i", (seen, code) => {
  const shards = seen.map((one, at) =>
    clean({ ...promise(one), shard: { index: at + 1, count: 2, total_runs: 10_000 } }),
  );
  expect(shards.map((shard) => outcomeOf(shard).code)).toEqual([0, 0]);
  expect(outcomeOf(mergeResults(shards.map((result, at) => ({ path: `${at}.json`, result })))).code).toBe(code);
});

test("a headline names a few causes, and counts the rest", () => {
  const promises = Array.from({ length: 9 }, (_, at) => ({ id: `p${at}`, seen: false, cause: `c${at}`, mend: "" }));
  expect(outcomeOf(clean({ promises })).headline).toBe("Inconclusive: c0; c1; c2; and 6 more.");
});
