import { describe, expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { givenScenario as givenFor, givenParts } from "./given.js";

const givenScenario = (path, options) => givenFor(path, options, { target: "reference" });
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
  expect(givenParts({ plan: PLANS }).value).toEqual({
    plans: [expect.any(Array), expect.any(Array)],
    planNames: [`${PLANS}:1`, `${PLANS}:2`],
  });
});

describe("--map", () => {
  const fleet = () => [fileOf("f.csv", "id,login,knows,needs\n7,ann,sql,gpu")];
  const needy = () => fileOf("p.json", [{ needs: ["sql"] }]);
  const read = (options, forLog?) => {
    const { agents, plans } = givenParts(options, undefined, forLog).value;
    return [agents[0].id, agents[0].capabilities, plans?.[0][0].required_capabilities];
  };

  test("serves a fleet alone", () => {
    expect(read({ fleet: fleet(), map: { id: "login", tags: "knows" } })).toEqual(["ann", ["sql"], undefined]);
  });

  test("beside a plan or a log, gives a name that both have to the steps first", () => {
    const map = { "agent.id": "login", capabilities: "knows", tags: "needs" };
    expect(read({ fleet: fleet(), plan: needy(), map })).toEqual(["ann", ["sql"], ["sql"]]);
    const ofLog = { capabilities: "knows", id: "login", agent: "worker" };
    expect(read({ fleet: fleet(), map: ofLog }, true)).toEqual(["7", ["sql"], undefined]);
  });

  test.each([
    [{ tags: "knows", routable: "logn" }, '"routable=logn" matches nothing. The nearest key is "login".'],
    [{ tags: "knows", agent: "login" }, '"agent" is no field of these files. Their fields are id, tags,'],
  ])("is refused if a pair is of no use, unless it is the project's: %j", (map, message) => {
    expect(refusal(() => read({ fleet: fleet(), map }))).toContain(message);
    expect(read({ fleet: fleet(), map, mapIsShared: true })).toEqual(["7", ["sql"], undefined]);
  });
});

test("a pin is read against the fleet that is used", () => {
  const pinned = fileOf("s.json", { agents: [{ id: "READER" }], steps: [{ preferred_agent: "Reader" }] });
  const pin = (path, options) => givenScenario(path, options).value.scenario.steps[0].preferred_agent;
  expect([pin(pinned, {}), pin(pinned, { fleet: [FLEET] }), pin(FLEET, { plan: pinned })]).toEqual([
    "READER",
    "reader",
    "reader",
  ]);
});
