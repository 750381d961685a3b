import fc from "fast-check";
import { expect, test } from "vitest";
import { fleets, plans, scenarios } from "../src/engine/library/arbitraries.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { distinctTags } from "../src/generate/tags.js";
import { judge } from "../src/judge/judge.js";
import { reference } from "../src/routers/reference.js";
import { compact } from "../src/scenario/compact.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { tagsOf } from "../src/scenario/rename.js";
import { scenarioSchema } from "../src/scenario/schema.js";
import { normaliseTag } from "../src/scenario/tags.js";

const CONTRACTS = [
  "basic",
  "spelling",
  "aliases",
  "generalists",
  "merit",
  "pins",
  "cheapest",
  "exploration",
  "recovery",
  "full",
  "auction",
  "market",
];

test.each(CONTRACTS)("scenarios for %s are valid, and every step is inside the contract", (name) => {
  const contract = parseContract(name);
  const property = fc.property(scenarios({ contract: name }), (scenario) => {
    expect(withDefaults(scenarioSchema.parse(JSON.parse(JSON.stringify(compact(scenario)))))).toEqual(scenario);
    expect(judge(scenario, { decisions: reference(scenario) }, suiteOf(contract)).views).not.toContain(undefined);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("`basic` uses no feature", () => {
  const property = fc.property(scenarios(), (scenario) => {
    const tags = tagsOf(scenario).map(normaliseTag);
    expect(new Set(tags).size).toBe(tags.length);
    expect(tags.filter((tag) => ["", "general-purpose"].includes(tag))).toEqual([]);
    expect(scenario.policy).toMatchObject({ cheap_energy_max: 0, exploration_rate: 0, recovery: false });
    expect(scenario.policy.capability_aliases).toEqual({});
    expect(scenario.steps.filter((step) => "preferred_agent" in step)).toEqual([]);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test("a scenario depends on its seed and number alone", () => {
  const at = (seed) => randomScenarios(suiteOf(parseContract("full")), seed);
  const used = at(7);
  used(3);
  expect(used(41)).toEqual(at(7)(41));
  expect(at(8)(41)).not.toEqual(at(7)(41));
});

test("fleets and plans compose with other arbitraries, and shrink", () => {
  const pair = fleets().chain((agents) => fc.tuple(fc.constant(agents), plans(agents)));
  const routes = fc.property(
    pair,
    ([agents, steps]) => reference(withDefaults({ agents, steps })).length === steps.length,
  );
  fc.assert(routes, { seed: 3, numRuns: 100 });

  const { counterexample } = fc.check(
    fc.property(fleets(), (agents) => agents.length < 2),
    { seed: 3 },
  );
  expect(counterexample).toEqual([withDefaults({ agents: [{ id: "a" }, { id: "b" }] }).agents]);
});

const declared = ({ agents }) => agents.flatMap((agent) => agent.capabilities);
const someStep = (wanted) => (scenario) => scenario.steps.some((step) => wanted(step, scenario));

const EXTREMES = {
  "a fleet past a page of 100": ({ agents }) => agents.length > 100,
  "a step of over 16 different tags": someStep((step) => distinctTags(step.required_capabilities).length > 16),
  "tags that differ only past 128 characters": (scenario) =>
    distinctTags(declared(scenario)).length >
    new Set(declared(scenario).map((tag) => normaliseTag(tag).slice(0, 128))).size,
  "a tag that is another step's tags, joined": someStep(({ required_capabilities: tags }, { steps }) =>
    steps.some((other) => tags.length > 1 && other.required_capabilities[0] === tags.join(",")),
  ),
  "a negative similarity": someStep(({ similarity = {} }) => Object.values(similarity).some((score) => score < 0)),
  "a cost under a millionth": ({ agents }) =>
    agents.some(({ profile }) => profile?.avg_cost_per_task > 0 && profile.avg_cost_per_task < 1e-6),
};

test("a default run reaches the sizes and values that code most often assumes away", () => {
  const at = randomScenarios(suiteOf(parseContract("full")), 1);
  const run = Array.from({ length: 5000 }, (_, index) => at(index));
  expect(Object.keys(EXTREMES).filter((name) => run.filter(EXTREMES[name]).length < 3)).toEqual([]);
});
