import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseContract } from "../features/index.js";
import { outcomeOf } from "../result/outcome.js";
import { Budget } from "./budget.js";
import { check } from "./check.js";
import { diff } from "./diff/diff.js";

// Every built-in router here plays two scenarios a second, on a clock that nothing else moves.
let now = 0;
beforeEach(() => {
  now = 0;
  const { countCall } = Budget.prototype;
  vi.spyOn(Date, "now").mockImplementation(() => now);
  vi.spyOn(Budget.prototype, "countCall").mockImplementation(function () {
    now += 500;
    countCall.call(this);
  });
});
afterEach(() => void vi.restoreAllMocks());

const run = (target, contract, time) => check({ spec: { target }, contract: parseContract(contract), time, runs: 300 });

test("a clean run searches for most of its time", async () => {
  const result = await run("reference", "basic", 60_000);
  expect([outcomeOf(result).code, result.runs]).toEqual([0, 54]);
  expect(now).toBe(54_000);
});

test("in two minutes, a slow router's bug is found, confirmed and shrunk", async () => {
  const { defects, partial } = await run("fault:union-coverage", "basic", 120_000);
  expect(now).toBeLessThanOrEqual(120_000);
  expect([partial, defects[0].recurs, defects[0].scenario.steps.length]).toEqual([undefined, "always", 1]);
  expect(defects[0].scenario.agents.length).toBeLessThanOrEqual(3);
});

test.each([
  ["cambrian", "adr-0100"],
  ["fault:stale-profiles", "full"],
  ["fault:newest-first", "pool"],
])("%s fails within any time that lets it be seen to", async (target, contract) => {
  for (const time of [40_000, 90_000]) {
    now = 0;
    expect(outcomeOf(await run(target, contract, time)).code).toBe(1);
    expect(now).toBeLessThanOrEqual(time);
  }
});

test("a failure that is seen as the time runs out is still reported, and says that it is not shrunk", async () => {
  const { defects, warnings } = await run("fault:any-tag", "full", 3000);
  expect([defects[0].recurs, warnings]).toEqual(["unconfirmed", [expect.stringContaining("cut short")]]);
  expect(now).toBeLessThanOrEqual(3000);
});

test("diff keeps to its time too", async () => {
  const [spec, against] = [{ target: "reference" }, { target: "fault:any-tag" }];
  const result = await diff({ spec, against, contract: parseContract("basic"), time: 60_000, runs: 300 });
  expect(outcomeOf(result).code).toBe(1);
  expect(now).toBeLessThanOrEqual(60_500);
});
