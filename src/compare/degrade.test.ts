import { expect, test } from "vitest";
import { loadRoster } from "../live/sample.js";
import { normaliseTag } from "../scenario/tags.js";
import { degraded } from "./degrade.js";
import { goldTags, tagIndexOf } from "./gold-tags.js";

const agents = loadRoster("dispatch-era").value;
const tagIndex = tagIndexOf(agents);
const { holders } = tagIndex;

test("gold tags single an agent out as far as its manifest can", () => {
  const old = tagIndexOf(loadRoster("auction-era").value);
  expect(goldTags(["terminal_agent"], tagIndex).tags).toEqual(["shell_execution"]);
  expect(goldTags(["analyst_agent"], old).tags).toEqual(["planning", "run_inspection"]);
  expect(goldTags(["calculator_agent"], old).tags).toEqual(["general_purpose"]);
  expect(goldTags(["calculator_agent", "terminal_agent"], old).agent).toBe("terminal_agent");
});

test.each([
  ["misspelt", ([tag], right) => tag !== right && normaliseTag(tag) === normaliseTag(right)],
  ["synonym", ([tag]) => holders(tag).size === 0 && !tag.startsWith("another_word")],
  ["vague", ([tag], _, id) => holders(tag).has(id) && holders(tag).size > 1],
  ["dropped", (tags) => tags.length === 0],
  ["wrong", ([tag], _, id) => !holders(tag).has(id) && holders(tag).size > 0],
])("a %s tag is what its name says, for every agent and seed", (error, isSo) => {
  for (const { id } of agents) {
    const gold = goldTags([id], tagIndex);
    for (let seed = 0; seed < 10; seed++) {
      expect(degraded(gold, error, tagIndex, { seed, query: "q" })).toSatisfy((tags) => isSo(tags, gold.tags[0], id));
    }
  }
});

test("the seed alone fixes a task's error", () => {
  const gold = goldTags(["terminal_agent"], tagIndex);
  const draws = () => [1, 2, 3, 4, 5].flatMap((seed) => degraded(gold, "wrong", tagIndex, { seed, query: "q" }));
  expect(draws()).toEqual(draws());
  expect(new Set(draws()).size).toBeGreaterThan(1);
});
