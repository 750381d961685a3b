import fc from "fast-check";
import { expect, test } from "vitest";
import { scenarios } from "../src/engine/library/arbitraries.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { compact } from "../src/scenario/compact.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { tagsOf } from "../src/scenario/rename.js";
import { scenarioSchema } from "../src/scenario/schema.js";
import { normaliseTag } from "../src/scenario/tags.js";
import { shrink as shrinkUnder } from "../src/shrink/shrink.js";

const suite = suiteOf(parseContract("full"));
const shrink = (scenario, stillFails, scope = {}) => shrinkUnder(scenario, stillFails, { suite, ...scope });

const full = fc.noShrink(scenarios({ contract: "full" }));
const holdsFor = (arbitrary, law, numRuns = 25) => fc.assert(fc.asyncProperty(arbitrary, law), { seed: 1, numRuns });

/** Stands for a defect that needs two agents to share a tag that a step asks for. */
const contested = ({ agents, steps }) =>
  steps.some((step) =>
    step.required_capabilities.some((tag) => agents.filter((agent) => agent.capabilities.includes(tag)).length > 1),
  );
const failing = full.filter(contested);

test("what never stops failing shrinks to one bare step", () =>
  holdsFor(full, async (scenario) => {
    expect(compact(await shrink(scenario, async () => true))).toEqual({ agents: [], steps: [{}] });
  }));

test("every start reaches the same case, by valid candidates, none tried twice", () =>
  holdsFor(failing, async (scenario) => {
    const before = structuredClone(scenario);
    const tried = [];
    const smallest = await shrink(scenario, async (candidate) => {
      tried.push(JSON.stringify(scenarioSchema.parse(compact(candidate))));
      return contested(candidate);
    });
    const capabilities = ["file_read"];
    expect(compact(smallest)).toEqual({
      agents: [
        { id: "a", capabilities },
        { id: "b", capabilities },
      ],
      steps: [{ required_capabilities: capabilities }],
    });
    expect(new Set(tried).size).toBe(tried.length);
    expect(scenario).toEqual(before);
  }));

test("a shrunk case shrinks no further", () =>
  holdsFor(failing, async (scenario) => {
    const once = await shrink(scenario, async (candidate) => contested(candidate));
    expect(await shrink(once, async (candidate) => contested(candidate))).toBe(once);
  }));

test("faithful shrinking only takes away", () =>
  holdsFor(failing, async (scenario) => {
    const { agents, steps } = await shrink(scenario, async (candidate) => contested(candidate), { faithful: true });
    const kept = scenario.agents.filter(({ id }) => agents.some((agent) => agent.id === id));
    expect(agents.map(({ id }) => id)).toEqual(kept.map(({ id }) => id));
    for (const [index, agent] of agents.entries())
      expect(kept[index].capabilities).toEqual(expect.arrayContaining(agent.capabilities));
    expect(scenario.steps.map(({ id }) => id)).toContain(steps[0].id);
  }));

test("shrinking brings in no feature that the contract lacks", () =>
  holdsFor(fc.noShrink(scenarios()).filter(contested), async (scenario) => {
    await shrink(scenario, async (candidate) => {
      const tags = tagsOf(candidate).map(normaliseTag);
      expect(new Set(tags).size).toBe(tags.length);
      return contested(candidate) && tags.length >= Math.min(2, tagsOf(scenario).length);
    });
  }));

test("an odd name keeps only the characters that matter", async () => {
  const start = withDefaults({ agents: [{ id: "team/écrire", capabilities: ["sql (beta v2)"] }], steps: [{}] });
  const odd = ({ agents }) =>
    agents.some(({ id, capabilities }) => id.includes("é") && capabilities.join().includes("("));
  const { agents } = compact(await shrink(start, async (candidate) => odd(candidate)));
  expect(agents).toEqual([{ id: "é", capabilities: ["("] }]);
});

test("a lucky seed becomes the lowest that is as lucky", async () => {
  const start = withDefaults({ agents: [], steps: [{}], policy: { seed: 677 } });
  expect((await shrink(start, async ({ policy }) => policy.seed % 40 === 37)).policy.seed).toBe(37);
});
