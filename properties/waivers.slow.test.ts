// Small, seeded versions of what bench/waivers.ts measures.
import { describe, expect, test } from "vitest";
import { check } from "../src/engine/check.js";
import { replay } from "../src/engine/replay.js";
import { parseContract } from "../src/features/index.js";
import { loadCases } from "../src/inputs/cases.js";
import { caseOf } from "../src/report/case-file.js";
import { terminalReport } from "../src/report/terminal/result.js";
import { waiverFor, waiverText } from "../src/report/waiver-file.js";
import { mergeResults } from "../src/result/merge.js";
import { outcomeOf } from "../src/result/outcome.js";
import { problemsOf } from "../src/result/problems.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { seededRandom } from "../src/scenario/random.js";
import { remembered } from "../src/scenario/remembered.js";
import { choosing, ownRouter } from "../test/support/own-routers.js";

const run = (target, { contract = "basic", ...options } = {}) =>
  check({ spec: { target }, contract: parseContract(contract), runs: 150, ...options });
const asCase = (saved) => ({
  file: `cases/${saved.id}.yaml`,
  scenario: withDefaults(saved.scenario),
  saved,
  contract: parseContract(saved.contract),
});
const waive = (result, problems = problemsOf(result)) =>
  problems.map(({ defects }) => asCase(waiverFor(defects, result, { reason: "known" })));
const verdictOf = (result) => [outcomeOf(result).code, ...new Set(result.cases.map(({ waiver }) => waiver.status))];
const gate = async (target, cases, options) => verdictOf(await run(target, { cases, ...options }));
const waived = remembered(async (target) => waive(await run(target)));

const random = seededRandom(1);
const TIES = {
  first: (agents) => agents[0],
  last: (agents) => agents.at(-1),
  "lowest id": (agents) => agents.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0],
  "fewest tags": (agents) => agents.toSorted((a, b) => a.capabilities.length - b.capabilities.length)[0],
  random: (agents) => agents[Math.floor(random() * agents.length)],
};
const forgetsRoutable = remembered((tie) => choosing(({ all }) => TIES[tie](all)));
const fallsBack = remembered((tie) => choosing(({ able, routable }) => TIES[tie](able) ?? TIES[tie](routable)));
const sound = choosing(({ able }) => able[0]);

describe.each([
  ["forgets `routable`", forgetsRoutable],
  ["falls back on anybody", fallsBack],
])("the waiver of a router that %s", (_, router) => {
  test.each(Object.keys(TIES))("holds when ties go to the %s", async (tie) => {
    expect(await gate(router(tie), await waived(router("first")))).toEqual([0, "active"]);
  });

  test("holds under another seed, and in a longer run", async () => {
    expect(await gate(router("last"), await waived(router("first")), { seed: 2, runs: 400 })).toEqual([0, "active"]);
  });

  test("is stale once the bug is fixed", async () => {
    expect(await gate(sound, await waived(router("first")))).toEqual([0, "stale"]);
  });
});

describe("a second bug with the same id", () => {
  const refusing = (isRefused, tie = "first") =>
    choosing(({ tags, able }) => (isRefused(tags, able) ? undefined : TIES[tie](able)));
  const hasThreeTags = (tags) => tags.length >= 3;
  const hasThreeRivals = (tags, able) => tags.length > 0 && able.length === 3;
  const one = refusing(hasThreeTags);
  const both = (tie) => refusing((...args) => hasThreeTags(...args) || hasThreeRivals(...args), tie);

  test.each([
    [1, "first"],
    [2, "first"],
    [1, "last"],
  ])("leads the report, shrunk, under seed %i with ties to the %s", async (seed, tie) => {
    const result = await run(both(tie), { cases: await waived(one), seed });
    const [{ lead }] = problemsOf(result);
    expect([outcomeOf(result).code, lead.scenario.agents.length, lead.scenario.steps.length]).toEqual([1, 3, 1]);
    expect(lead.scenario.steps[0].required_capabilities).toHaveLength(1);
    expect(terminalReport(result)).toMatch(/new since the waiver[\s\S]*to accept it +waive no-false-refusal/);
    expect(await gate(both(tie), [...(await waived(one)), ...waive(result)], { seed })).toEqual([0, "active"]);
  });

  test("is found when it comes with the fix of the first", async () => {
    const [code] = await gate(refusing(hasThreeRivals), await waived(one));
    expect(code).toBe(1);
  });

  test("is found by shards, and by a waiver that was made from shards", async () => {
    const inShards = async (target, cases) => {
      const shards = await Promise.all([1, 2].map((index) => run(target, { cases, shard: { index, count: 2 } })));
      return mergeResults(shards.map((result) => ({ path: "result.json", result })));
    };
    const cases = waive(await inShards(one));
    expect(cases[0].saved.covers.record).toEqual((await waived(one))[0].saved.covers.record);
    const [same, worse] = [await inShards(one, cases), await inShards(both("first"), cases)];
    expect([verdictOf(same), verdictOf(worse)]).toEqual([
      [0, "active"],
      [1, "active"],
    ]);
    expect(problemsOf(worse)[0].lead.new_since).toBeDefined();
  });

  test("is found by what it does not need, once the generator has changed", async () => {
    const [first, options] = ["fault:context-growth-ignored", { contract: "full", runs: 300 }];
    const cases = waive(await run(first, options));
    for (const { saved } of cases) saved.covers.record.scenarios = "of another version";
    expect(await gate(first, cases, { ...options, seed: 3 })).toEqual([0, "active"]);
    const result = await run(`${first}+no-profile-as-zero`, { ...options, cases, seed: 3 });
    expect(problemsOf(result)[0].lead.new_since.why).toContain("needed agents.profile.context_growth_bytes");
    expect(JSON.stringify(problemsOf(result)[0].lead.scenario)).not.toContain("context_growth_bytes");
  });

  test("is found in a timeline", async () => {
    const options = { contract: "pool", runs: 80 };
    const cases = waive(await run("fault:fail-leaks-slot", options));
    const codeOf = async (target) => (await run(target, { ...options, cases })).defects.some(({ waiver }) => !waiver);
    expect([await codeOf("fault:fail-leaks-slot"), await codeOf("fault:fail-leaks-slot+join-wakes-nobody")]).toEqual([
      false,
      true,
    ]);
  });
});

test.each(["verbatim-gate", "lower-cased-winner"])("the waiver of %s, which needs an odd name, holds", async (name) => {
  const options = { contract: "full", runs: 400 };
  const cases = waive(await run(`fault:${name}`, options));
  expect(await gate(`fault:${name}`, cases, { ...options, seed: 2 })).toEqual([0, "active"]);
});

test("a waiver stays green when another bug is fixed, and is red until then", async () => {
  const [merit, options] = ["fault:context-growth-ignored", { contract: "full" }];
  const both = await run(`${merit}+any-tag`, options);
  const cases = waive(
    both,
    problemsOf(both).filter(({ lead }) => lead.invariant === "best-merit"),
  );
  const [before] = await gate(`${merit}+any-tag`, cases, { ...options, runs: 30 });
  expect([before, (await run(merit, { ...options, cases })).defects.every(({ waiver }) => waiver)]).toEqual([1, true]);
});

test("an adapter that throws on a case from before its fields were declared neither fails nor ends the waiver", async () => {
  const contract = { fields: { agent: { region: ["eu", "us"] } } };
  const needsRegions = ownRouter(({ agents, steps }) => {
    for (const { attributes } of agents) attributes.region.toLowerCase();
    const covers = ({ capabilities }, tags) => tags.every((tag) => capabilities.includes(tag));
    return steps.map((step) => ({ agent: agents.find((one) => covers(one, step.required_capabilities))?.id ?? null }));
  });
  expect(await gate(needsRegions, await waived(forgetsRoutable("first")), { contract })).toEqual([0, "active"]);
});

describe("a waiver's file", () => {
  test("is small, in short lines, after a default run", async () => {
    const [{ saved }] = waive(await run(forgetsRoutable("first"), { runs: 5000 }));
    const text = waiverText(saved);
    expect(saved.scenario.steps).toHaveLength(1);
    expect(Buffer.byteLength(text)).toBeLessThan(3000);
    expect(text.split("\n").filter((line) => line.length > 110)).toEqual([]);
  });

  test("leaves out a case that needs the user's query, and still tells whether the bug is there", async () => {
    const { steps } = withDefaults({ steps: [{ query: "refund Ann's order" }] });
    const options = { given: { plans: [steps] }, runs: 30 };
    const touchy = choosing(({ query, able }) => (query.includes("refund") ? undefined : able[0]));
    const cases = waive(await run(touchy, options));
    expect(waiverText(cases[0].saved)).not.toContain("Ann");
    expect([await gate(touchy, cases, options), await gate(sound, cases, options)]).toMatchObject([
      [expect.not.toBeOneOf([1]), "active"],
      [expect.not.toBeOneOf([1]), "stale"],
    ]);
    expect((await replay(cases, { spec: { target: touchy } })).cases[0].outcome).toBe("not-judged");
  });
});

describe("a stored waiver", () => {
  test("of the first release covers its whole problem, also once its case is blamed on another invariant", async () => {
    const [merit, options] = ["fault:context-growth-ignored", { contract: "full" }];
    const [{ lead }] = problemsOf(await run(merit, options));
    const saved = { ...caseOf(lead, "full"), id: `pins.${lead.symptom}.any`, invariant: "pins" };
    const cases = [asCase({ ...saved, waiver: { reason: "known" } })];
    const isOpen = async (target) => (await run(target, { ...options, cases })).defects.some(({ waiver }) => !waiver);
    expect([await isOpen(merit), await isOpen(`${merit}+any-tag`)]).toEqual([false, true]);
  });

  test.each(["format-2/with-samples", "format-3/waivers"])(
    "in %s holds under any tie-break, until a fix",
    async (folder) => {
      const cases = loadCases([`test/stored/${folder}`]).value;
      const verdicts = [forgetsRoutable("first"), forgetsRoutable("last"), sound].map((target) => gate(target, cases));
      expect(await Promise.all(verdicts)).toEqual([
        [0, "active"],
        [0, "active"],
        [0, "stale"],
      ]);
    },
  );
});
