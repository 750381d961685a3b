import { describe, expect, test } from "vitest";
import { agent, oneStep, verdictOf } from "../../../test/support/judging.js";
import { explain } from "../../explain/explanation.js";
import { randomScenarios } from "../../generate/scenario.js";
import { judge } from "../../judge/judge.js";
import { parseContract, suiteOf } from "../index.js";

const regional = {
  fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu", "us"] } },
  rules: [
    {
      id: "in-region",
      summary: "A step stays in its region.",
      require: "step.residency == null || agent.region == step.residency",
    },
  ],
};
const verdict = verdictOf("in-region", regional);
const [eu, us] = ["eu", "us"].map((region) => agent(`${region}: x`, { attributes: { region } }));
const resident = (agents, tags = "x", step = {}) => oneStep(agents, tags, { attributes: { residency: "eu" }, ...step });
const judged = (scenario, decisions, written) => judge(scenario, { decisions }, suiteOf(parseContract(written)));
const generated = (written, count, given = {}) => {
  const at = randomScenarios(suiteOf(parseContract(written)), 1, given);
  return Array.from({ length: count }, (_, index) => at(index));
};

describe("judging", () => {
  test("a rule holds only where it shut somebody out, and makes a refusal lawful", () => {
    expect(verdict(resident([eu, us]), { agent: "eu" })).toBe("holds");
    expect(verdict(resident([eu]), { agent: "eu" })).toBe("not-judged");
    expect(judged(resident([us]), [{ agent: null }], regional).failures).toEqual([]);
    expect(judged(resident([eu, us]), [{ agent: null }], regional).failures).toMatchObject([
      { symptom: "step-refused" },
    ]);
  });

  test.each([
    ["a plain step", resident([eu, us]), {}],
    ["a hard pin", resident([eu, us], "y", { preferred_agent: "us", agent_pin: "hard" }), { extends: "pins" }],
    ["a pin that the contract lacks", resident([eu, us], "x", { preferred_agent: "us" }), {}],
    ["a fallback", resident([eu, us], "y"), { uncovered: "free" }],
    ["a free untagged step", resident([eu, us], ""), { untagged: "free" }],
  ])("it fails on %s", (_, scenario, more) => {
    expect(verdict(scenario, { agent: "us" }, { ...regional, ...more })).toBe("rule-broken");
    expect(
      judged(scenario, [{ agent: scenario.steps[0].agent_pin === "hard" ? null : "eu" }], { ...regional, ...more })
        .failures,
    ).toEqual([]);
  });

  test("a report and `explain` give the rule's own words, and the values that made it false", () => {
    const why =
      'breaks the rule in-region (A step stays in its region): `step.residency` is "eu", `agent.region` is "us"';
    const scenario = resident([eu, us]);
    expect(judged(scenario, [{ agent: "us" }], regional).failures[0].seen).toBe(`went to us, which ${why}`);
    for (const decision of [{ agent: "eu" }, { agent: "eu", eligible: ["eu"] }]) {
      const { funnels } = explain("yours", judged(scenario, [decision], regional), parseContract(regional));
      expect(funnels[0].losses).toMatchObject([{ agents: ["us"], reason: why }]);
    }
  });
});

describe("generating", () => {
  const wordsDrawn = (require) => {
    const fields = { agent: { window: [1000, 20] }, step: { words: [1, 50] } };
    const steps = generated({ fields, rules: [{ id: "r", require }] }, 200).flatMap(({ steps }) => steps);
    return [...new Set(steps.map(({ attributes }) => attributes.words))].sort((a, b) => a - b);
  };

  test("draws a rule's constants and their neighbours, for the field that they are compared with", () => {
    const written = {
      fields: { agent: { level: [1, 9], region: ["eu"] }, step: { tier: ["free"] } },
      rules: [{ id: "r", require: "agent.level >= 5 && (step.tier == 'gold' || agent.region != 'cn')" }],
    };
    const scenarios = generated(written, 100);
    const values = (part, name) =>
      new Set(scenarios.flatMap((one) => one[part].map(({ attributes }) => attributes[name])));
    expect(values("agents", "level")).toEqual(new Set([1, 9, 4, 5, 6]));
    expect(values("agents", "region")).toEqual(new Set(["eu", "cn"]));
    expect(values("steps", "tier")).toEqual(new Set(["free", "gold"]));
  });

  test.each([
    ["step.words <= agent.window", [20, 21, 1000, 1001]],
    ["step.words + 7 <= agent.window", [13, 14, 993, 994]],
    ["step.words * 3 < agent.window", [6, 7, 333, 334]],
    ["step.words <= agent.window * 0.9", [17, 19, 899, 901]],
    ["step.words / agent.window < 0.333", [6, 7, 332, 334]],
  ])("draws the whole numbers on both sides of `%s`", (require, edges) => {
    expect(wordsDrawn(require)).toEqual(expect.arrayContaining(edges));
  });

  test("keeps off an edge that rounding could move, and adds no neighbour to an equality", () => {
    expect(wordsDrawn("step.words <= agent.window * 0.9")).not.toContain(900);
    expect(wordsDrawn("step.words == agent.window")).toEqual([1, 20, 50, 1000]);
  });

  const drawn = (fields, require, pick, given = {}) =>
    new Set(generated({ fields, rules: [{ id: "r", require }] }, 150, given).flatMap(pick));
  const ofAgents = (read) => (scenario) => scenario.agents.flatMap(read);
  const usage = ofAgents(({ attributes }) => attributes.usage);

  test.each([
    [[0, 1], "agent.usage < 0.9", [0.89, 0.9, 0.91]],
    [[0, 1], "1 - agent.usage > 0.25", [0.74, 0.76]],
    [[0.1, 0.9], "agent.usage + step.need <= 1", [0.69, 0.71]],
    [[0.0002, 0.001], "agent.usage < 0.0005", [0.00049, 0.0005, 0.00051]],
  ])("draws fractions beside the edge, for %j under `%s`", (listed, require, edges) => {
    const fields = { agent: { usage: listed }, step: { need: [0.3] } };
    expect([...drawn(fields, require, usage)]).toEqual(expect.arrayContaining(edges));
  });

  test.each([
    [[1, 4], "agent.usage < 2.5"],
    [[0, 1], "agent.usage * 0.5 + step.need < 0.6"],
  ])("keeps %j whole under `%s`", (listed, require) => {
    const values = drawn({ agent: { usage: listed }, step: { need: [0.3] } }, require, usage);
    expect([...values].filter((value) => !Number.isInteger(value))).toEqual([]);
  });

  const [ids, tags] = [ofAgents(({ id }) => id), ofAgents(({ capabilities }) => capabilities)];
  test.each([
    [{ step: { x: ["docs"] } }, "agent.id == step.x", ids],
    [{ step: { "my-x": ["docs"] } }, "agent.id == step['my-x']", ids],
    [{ step: { x: [["docs"]] } }, "!step.x.exists(id, id == agent.id)", ids],
    [{ step: { x: [{ docs: 1 }] } }, "agent.id in step.x", ids],
    [{ step: { x: ["docs"] } }, "step.x in agent.capabilities", tags],
    [{ step: { x: [["docs"]] } }, "step.x.all(tag, tag in agent.capabilities)", tags],
    [{ step: { x: ["docs"] } }, "cel.bind(own, agent.capabilities, step.x in own)", tags],
    [{ agent: { x: ["docs"] } }, "!(agent.x in step.required_capabilities)", tags],
  ])("ids and tags take the values of %j under `%s`", (fields, require, names) => {
    expect(drawn(fields, require, names)).toContain("docs");
  });

  test("ids take the values in a given plan, and a step's field takes the ids of a given fleet", () => {
    const [fields, require] = [{ step: { server: ["docs"] } }, "agent.id == step.server"];
    const plans = [oneStep([], "x", { attributes: { server: "wiki" } }).steps];
    expect(drawn(fields, require, ids, { plans })).toContain("wiki");
    const servers = ({ steps }) => steps.map(({ attributes }) => attributes.server);
    expect(drawn(fields, require, servers, { agents: [eu, us] })).toEqual(new Set(["docs", "eu", "us"]));
  });

  test("draws no value on which an expression would fail", () => {
    const written = {
      fields: { agent: { weight: [2, 3] } },
      rules: [{ id: "r", require: "agent.weight > 0" }],
      prefer: ["agent.load / agent.weight"],
    };
    expect(
      generated(written, 100).flatMap(({ agents }) => agents.map(({ attributes }) => attributes.weight)),
    ).not.toContain(0);
  });

  test("with 100 rules, lets each decide alone, and names the one that is broken", () => {
    const names = Array.from({ length: 100 }, (_, at) => `ok${at}`);
    const written = {
      fields: { agent: Object.fromEntries(names.map((name) => [name, [true, false]])) },
      rules: names.map((name) => ({ id: name, require: `agent.${name}` })),
    };
    const suite = suiteOf(parseContract(written));
    const at = randomScenarios(suite, 1);
    const named = new Set();
    for (let index = 0; index < 5000 && named.size < names.length; index++) {
      const { agents } = at(index);
      const broken = (one) => names.filter((name) => !one.attributes[name]);
      const culprit = agents.find((one) => one.routable && broken(one).length === 1);
      if (!culprit) continue;
      const { failures, verdicts } = judge(oneStep([culprit], ""), { decisions: [{ agent: culprit.id }] }, suite);
      expect(failures.map(({ invariant }) => invariant)).toEqual(broken(culprit));
      expect(names.filter((name) => verdicts.of(name) !== "not-judged")).toEqual(broken(culprit));
      named.add(failures[0].invariant);
    }
    expect(named.size).toBe(100);
  });
});
