// Small, seeded versions of what bench/problems.ts measures.
import { describe, expect, test } from "vitest";
import { check } from "../src/engine/check.js";
import { replay } from "../src/engine/replay.js";
import { parseContract } from "../src/features/index.js";
import { caseOf } from "../src/report/case-file.js";
import { terminalReport } from "../src/report/terminal/result.js";
import { mergeResults } from "../src/result/merge.js";
import { outcomeOf } from "../src/result/outcome.js";
import { problemsOf } from "../src/result/problems.js";
import { builtIn } from "../src/routers/built-in.js";
import { faultGroups, faults } from "../src/routers/faults/index.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { seededRandom } from "../src/scenario/random.js";
import { remembered } from "../src/scenario/remembered.js";
import { faultPairs, unrelatedIn } from "../test/support/fault-pairs.js";
import { choosing, ownRouter } from "../test/support/own-routers.js";

const plain = choosing(({ able }) => able[0]);
const random = seededRandom(1);
const pick = (agents) => agents[Math.floor(random() * agents.length)];

const run = (target, { contract = builtIn(target).contract, ...options } = {}) =>
  check({ spec: { target }, contract: parseContract(contract), runs: 150, ...options });
const ran = remembered(run);
const namesOf = (result) => problemsOf(result).map(({ name }) => name);
const asCase = (saved) => ({ file: `cases/${saved.id}.yaml`, scenario: withDefaults(saved.scenario), saved });

const MERIT = "fault:context-growth-ignored";

describe("problems", () => {
  test.each([MERIT, "fault:unvetted-excluded", "fault:alias-reversed"])("%s has many ids and one", async (target) => {
    const result = await ran(target);
    expect([result.defects.length > 1, namesOf(result).length]).toEqual([true, 1]);
  });

  test.each(faultPairs(faults, 2, 7, unrelatedIn(faultGroups)))("%s and %s are apart", async (first, second) => {
    expect(namesOf(await run(`fault:${first}+${second}`, { runs: 300 })).length).toBeGreaterThan(1);
  });

  test.each(["zero-rate-as-missing+soft-pin-unclamped", "nearest-neighbour+verbatim-generalist"])(
    "%s are apart, as one needs a part or a name that the other does not",
    async (pair) => {
      expect(namesOf(await run(`fault:${pair}`, { runs: 1000 })).length).toBeGreaterThan(1);
    },
  );

  test("cambrian has two, also when merged from shards or replayed", async () => {
    const shards = await Promise.all([1, 2].map((index) => run("cambrian", { runs: 400, shard: { index, count: 2 } })));
    const merged = mergeResults(shards.map((result) => ({ path: "result.json", result })));
    const cases = merged.defects.map((defect) => asCase(caseOf(defect, merged.contract)));
    for (const result of [merged, await replay(cases, { spec: { target: "cambrian" } })]) {
      const invariants = problemsOf(result).map(({ defects }) => [...new Set(defects.map((one) => one.invariant))]);
      expect(invariants).toEqual([["spelling-consistency"], ["cheapest-competent"]]);
    }
  });

  test("a router that does not normalise tags is led by that", async () => {
    const result = await run(plain, { contract: "basic,spelling" });
    expect(namesOf(result)[0]).toBe("spelling-consistency.step-refused");
  });

  test("a default agent that keeps none of the rules is one, and a rule that nobody keeps is another", async () => {
    const flags = ["a", "b", "c"];
    const contract = {
      uncovered: "free",
      fields: { agent: Object.fromEntries(flags.map((flag) => [flag, [true, false]])) },
      rules: flags.map((flag) => ({ id: `has-${flag}`, require: `agent.${flag}` })),
    };
    const keeping = (kept) =>
      choosing(
        ({ able, routable }) => able.find(({ attributes }) => kept.every((flag) => attributes[flag])) ?? routable[0],
      );
    expect(namesOf(await run(keeping(flags), { contract }))).toHaveLength(1);
    expect(namesOf(await run(keeping(["b", "c"]), { contract }))).toHaveLength(2);
  });

  test("a prefix that passes for a listed tag is put down to that", async () => {
    const contract = { tags: { values: ["billing", "refund"], per_step: { min: 1, max: 1 } }, uncovered: "free" };
    const prefix = choosing(({ tags: [tag], routable }) =>
      routable.find(({ capabilities }) => capabilities.some((own) => own.startsWith(tag))),
    );
    expect(namesOf(await run(prefix, { contract }))).toEqual(["no-fuzzy-match.ineligible-winner"]);
  });

  test("two rules that read one field are two", async () => {
    const contract = {
      fields: { agent: { level: [2, 1, 3] } },
      rules: [
        { id: "high-enough", require: "agent.level > 1" },
        { id: "low-enough", require: "agent.level < 3" },
      ],
    };
    const result = await run(plain, { contract });
    expect(namesOf(result).sort()).toEqual(["high-enough.rule-broken", "low-enough.rule-broken"]);
  });

  test.each([MERIT, "fault:any-tag", "fault:similarity-veto"])(
    "%s keeps its name from seed to seed",
    async (target) => {
      expect(namesOf(await run(target, { seed: 2 }))).toEqual(namesOf(await ran(target)));
    },
  );

  test.each([
    ["a limit that is off by one is one", Number, ["no-false-refusal.step-refused"]],
    ["and ranking by text is another", String, ["no-false-refusal.step-refused", "preferred-winner.wrong-winner"]],
  ])("%s", async (_, read, names) => {
    const contract = {
      fields: { agent: { room: [1, 2, 3], cost: [2, 10, 30] } },
      rules: [{ id: "has-room", require: "agent.room >= 2" }],
      prefer: ["-agent.cost"],
    };
    const cheaper = (a, b) => (read(b.attributes.cost) < read(a.attributes.cost) ? b : a);
    const router = choosing(({ able }) => {
      const roomy = able.filter(({ attributes }) => attributes.room > 2);
      return roomy[0] && roomy.reduce(cheaper);
    });
    expect(namesOf(await run(router, { contract, runs: 600 }))).toEqual(names);
  });

  describe("under rules, pins and a fallback", () => {
    const contract = {
      extends: "hard-pins",
      tags: { spelling: "case" },
      fields: { agent: { room: [1, 2, 3], safe: [true, false] } },
      rules: [
        { id: "has-room", require: "agent.room >= 2" },
        { id: "is-safe", require: "agent.safe" },
      ],
      fallback: '"general" in agent.capabilities',
    };
    const keeps = ({ attributes }) => attributes.room >= 2 && attributes.safe;
    const tooStrict = (agent) => keeps(agent) && agent.attributes.room > 2;
    const lower = (tags) => tags.map((tag) => tag.toLowerCase());
    const router = (admits, admitsFallback) =>
      ownRouter(({ agents, steps }) =>
        steps.map(({ required_capabilities: tags, preferred_agent: pin }) => {
          const up = agents.filter(({ routable }) => routable);
          const covers = ({ capabilities }) => lower(tags).every((tag) => lower(capabilities).includes(tag));
          const general = up.filter(({ capabilities }) => capabilities.includes("general")).find(admitsFallback);
          const winner = pin
            ? up.filter(({ id }) => id === pin).find(admits)
            : (up.filter(covers).find(admits) ?? general);
          return { agent: winner?.id ?? null };
        }),
      );

    test.each([
      ["a sound router is none", keeps, keeps, 0],
      ["a filter that is too strict is one", tooStrict, tooStrict, 1],
      ["a fallback that keeps no rule is one", keeps, () => true, 1],
    ])("%s", async (_, admits, admitsFallback, count) => {
      expect(namesOf(await run(router(admits, admitsFallback), { contract, runs: 800 }))).toHaveLength(count);
    });
  });

  test("a failure by chance is shrunk, and says how often it comes", async () => {
    const target = choosing(({ able, routable }) => able[0] && pick(routable));
    const [{ lead }] = problemsOf(await run(target, { contract: "basic", runs: 30 }));
    expect(lead).toMatchObject({ invariant: "single-agent-coverage", recurs: "flaky", frequency: { asked: 40 } });
    expect(lead.scenario.agents).toHaveLength(2);
  });
});

describe("the option that would allow a problem", () => {
  const inAnyCase = (tag, { capabilities }) =>
    tag.trim() !== "" && capabilities.some((own) => own.toLowerCase() === tag.toLowerCase());
  const linesOf = (result) => [...new Set(result.defects.map(({ suggestion }) => suggestion?.line))];

  test.each([
    [
      "tags: { match: any }",
      "basic",
      ({ tags, routable }) =>
        routable.find((agent) => tags.length === 0 || tags.some((tag) => agent.capabilities.includes(tag))),
    ],
    [
      "tags: { spelling: case }",
      "basic,spelling",
      ({ tags, routable }) => routable.find((agent) => tags.every((tag) => inAnyCase(tag, agent))),
    ],
    ["uncovered: free", "basic", ({ able, routable }) => able[0] ?? routable[0]],
    ["untagged: free", "basic", ({ tags, able }) => (tags.length > 0 ? able[0] : undefined)],
    [undefined, "basic", ({ routable }) => routable[0]],
  ])("is %s", async (line, contract, choose) => {
    const result = await run(choosing(choose), { contract, runs: 60 });
    expect([linesOf(result), outcomeOf(result).code]).toEqual([[line], 1]);
    expect(/line to add +(.*)/.exec(terminalReport(result))?.[1]).toBe(line);
  });

  test.each([1, 2, 3])("fits the shrunk case too, where few scenarios fail, under seed %i", async (seed) => {
    const three = ownRouter(({ agents, steps, policy }) =>
      steps.map(({ required_capabilities: tags, rejects }) => {
        const able = agents.filter((one) => one.routable && tags.every((tag) => one.capabilities.includes(tag)));
        const tried = policy.recovery ? able.slice(0, 3).filter(({ id }) => !rejects.includes(id)) : able;
        return { agent: tried[0]?.id ?? null };
      }),
    );
    const limited = await run(three, { contract: "basic,recovery", runs: 400, seed });
    expect(linesOf(limited)).toEqual(["retries: { max_attempts: 3 }"]);
  });

  test("is not `untagged: free` for a leak whose few failures happen to have no tags", async () => {
    const leaks = await Promise.all([1, 2, 3].map((seed) => run("fault:leave-loses-steps", { runs: 12, seed })));
    expect([...new Set(leaks.flatMap(linesOf))]).toEqual([undefined]);
  });

  test("is the limit on retries that the router keeps", async () => {
    const limited = await run("fault:three-attempts", { contract: "basic,recovery", runs: 400 });
    expect(linesOf(limited)).toEqual(["retries: { max_attempts: 3 }"]);
  });
});
