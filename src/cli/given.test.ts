import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { givenParts, givenScenario } from "./given.js";

const MARKET = "fixtures/teaching-market.yaml";
const FLEET = "fixtures/inputs/fleet.yaml";
const PLANS = "fixtures/inputs/plans.jsonl";
const plan = () => fileOf("p.json", { subject: "s", steps: [{ query: "q", depends_on: [] }] });
const ids = (items) => items.map(({ id }) => id);

test("a flag replaces its part of the file, and no other", () => {
  const { value, inputs } = givenScenario(MARKET, { fleet: [FLEET] });
  expect(ids(value.scenario.agents)).toEqual(["reader", "café", "janitor"]);
  expect(ids(value.scenario.steps)).toEqual(["retrieve", "check", "write", "approve"]);
  expect(value.scenario.policy.budget_per_task).toBe(3);
  expect(inputs.map(({ path }) => path)).toEqual([MARKET, FLEET]);
  const { policy } = givenScenario(MARKET, { policy: fileOf("p.yaml", "seed: 4") }).value.scenario;
  expect([policy.seed, policy.budget_per_task]).toEqual([4, undefined]);
});

test("a fleet and a plan make a scenario, whichever is given as the file", () => {
  const { value } = givenScenario(undefined, { fleet: [FLEET], plan: plan() });
  expect(value.scenario).toMatchObject({ agents: { length: 3 }, steps: [{ id: "s1", query: "q" }] });
  expect(givenScenario(FLEET, { plan: plan() })).toMatchObject({ value, warnings: [] });
  expect(givenScenario(plan(), { fleet: [FLEET] })).toMatchObject({ value, warnings: [] });
  expect(givenScenario(plan(), {}).warnings).toEqual([expect.stringContaining("has no agents")]);
});

test("a case and a row of a recording are scenarios", () => {
  expect(givenScenario("fixtures/inputs/case.yaml", {}).value.saved.invariant).toBe("spelling-consistency");
  const row = fileOf("r.jsonl", '{"scenario":{"agents":[{"id":"a"}],"steps":[{}]},"decisions":[]}\n');
  expect(ids(givenScenario(row, {}).value.scenario.agents)).toEqual(["a"]);
});

test.each([
  [undefined, { fleet: [FLEET] }, "Give a scenario or case file, or both --fleet and --plan."],
  [FLEET, {}, "this has no steps, so there is nothing to route. If it is a fleet, give it with --fleet"],
  [MARKET, { plan: PLANS }, "this holds 2 plans, and this command takes one."],
  ["fixtures/recordings/findings.jsonl", {}, "documents, and one is needed."],
])("refuses %s with %j", (path, options, message) => {
  expect(refusal(() => givenScenario(path, options))).toContain(message);
});

test("gives only the parts that were asked for", () => {
  expect(givenParts({})).toStrictEqual({ value: {}, inputs: [], warnings: [] });
  expect(givenParts({ plan: PLANS }).value).toEqual({ plans: [expect.any(Array), expect.any(Array)] });
});
