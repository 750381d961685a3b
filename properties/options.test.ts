import { expect, test } from "vitest";
import { examine, variantRota } from "../src/engine/examine.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { resembles } from "../src/features/lookalikes/resembles.js";
import { exhaustiveScenarios } from "../src/generate/exhaustive.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { builtIn } from "../src/routers/built-in.js";
import { tagsOf } from "../src/scenario/rename.js";
import { normaliseTag } from "../src/scenario/tags.js";
import { shrink } from "../src/shrink/shrink.js";

/** Every scenario that a target is sent: generated, varied and shrunk. */
async function sentUnder(written) {
  const contract = parseContract(written);
  const suite = suiteOf(contract);
  const [at, variantsAt, { route }] = [randomScenarios(suite, 1), variantRota(contract), builtIn("contract", contract)];
  const sent = [];
  const ask = async (scenario) => sent.push(scenario) && { decisions: route(scenario) };
  for (let index = 0; index < 150; index++) await examine(at(index), ask, contract, variantsAt(index));
  for (let index = 0; index < 3; index++) {
    await shrink(at(index), async (candidate) => sent.push(candidate) && candidate.agents.length > 1, { suite });
  }
  return sent;
}

const tagCounts = (scenarios) =>
  new Set(scenarios.flatMap(({ steps }) => steps.map((step) => step.required_capabilities.length)));

test.each([
  [1, 1],
  [0, 0],
  [2, 3],
])("no step leaves a range of %d to %d tags", async (min, max) => {
  expect(tagCounts(await sentUnder({ tags: { per_step: { min, max } } }))).toEqual(new Set([min, max]));
});

test("nor does an enumerated one", () => {
  const { count, at } = exhaustiveScenarios(
    suiteOf(parseContract({ tags: { per_step: { min: 1, max: 1 }, lookalikes: "free" } })),
  );
  expect(tagCounts(Array.from({ length: 500 }, (_, index) => at(Math.floor((index * count) / 500))))).toEqual(
    new Set([1]),
  );
});

test("agents declare the listed tags, and near misses of them unless it matches loosely", async () => {
  const declared = async (lookalikes) => {
    const sent = await sentUnder({ tags: { values: ["Billing", "refund"], lookalikes } });
    return new Set(sent.flatMap(({ agents }) => agents.flatMap((agent) => agent.capabilities)));
  };
  expect(await declared("free")).toEqual(new Set(["Billing", "refund"]));
  const others = [...(await declared("distinct"))].filter((tag) => !["Billing", "refund"].includes(tag));
  expect(others).toContain("refunds");
  expect(others.filter((tag) => !/^(billin|refun)/i.test(tag))).toEqual([]);
});

test("own fields keep to their listed values", async () => {
  const sent = await sentUnder({ fields: { agent: { weight: [7, 9] } } });
  expect(new Set(sent.flatMap(({ agents }) => agents.map((agent) => agent.attributes.weight)))).toEqual(
    new Set([7, 9]),
  );
});

test("a router that matches loosely is sent no tags that resemble one another", async () => {
  const sent = await sentUnder({ tags: { lookalikes: "free" } });
  const pairs = (tags) => tags.flatMap((a) => tags.filter((b) => resembles(a, b)).map((b) => [a, b]));
  expect(sent.flatMap((scenario) => pairs(tagsOf(scenario).map(normaliseTag)))).toEqual([]);
});
