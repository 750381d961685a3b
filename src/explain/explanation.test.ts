import { expect, test } from "vitest";
import { parseContract, suiteOf } from "../features/index.js";
import { judge } from "../judge/judge.js";
import { reference } from "../routers/reference.js";
import { withDefaults } from "../scenario/defaults.js";
import { explain, narrowed } from "./explanation.js";

const scenario = withDefaults({
  agents: [
    { id: "a", capabilities: ["sql"], profile: { success_rate: 1, trust_score: 1 }, prices: { s1: 4 } },
    { id: "b", capabilities: ["sql"], prices: { s1: 2 } },
    { id: "c", capabilities: ["mail"], prices: { s1: 1 } },
  ],
  steps: [{ required_capabilities: ["sql"] }, { required_capabilities: ["Mail"] }],
});
const explained = (target, answer, contract) =>
  explain(target, judge(scenario, answer, suiteOf(parseContract(contract))), parseContract(contract));
const outside = (contract) => explained("router.py", { decisions: [{ agent: "c" }, { agent: "c" }] }, contract);
const mayWin = ({ allowed }) => allowed.find(({ stage }) => stage === "select").allows;

test.each([
  ["basic", "any of a, b"],
  ["full", "a"],
  ["market", "b"],
])("an outside answer stands beside what %s allows", (contract, winners) => {
  const { funnels, violations } = outside(contract);
  expect(mayWin(funnels[0])).toBe(winners);
  expect(violations[0]).toMatchObject({ step: "s1", message: expect.stringContaining("went to c") });
});

test("a step outside the contract is said not to be judged", () => {
  const { funnels, outside_contract } = outside("basic");
  expect(mayWin(funnels[1])).toBe("not judged: the contract does not promise spelling");
  expect(outside_contract).toEqual(["spelling"]);
});

test("an outage leaves no funnel, and says why", () => {
  const outage = { kind: "crash", message: "exit 3", log: ["boom"] };
  expect(explained("router.py", { outage }, "basic")).toMatchObject({
    decisions: [],
    funnels: [],
    violations: [{ invariant: "well-formed", log: ["boom"] }],
  });
});

test("it narrows to one step and one agent", () => {
  const whole = explained("reference", { decisions: reference(scenario) }, "full");
  expect(narrowed(whole, { step: "s2", agent: "b" })).toMatchObject({
    decisions: [{ agent: "c" }],
    funnels: [{ step: "s2", losses: [{ stage: "gate", agents: ["b"] }] }],
  });
});

test.each([
  ["agent.id != 'b'", "rules"],
  ["true", "select"],
])("an agent that lacks a tag loses at a gate that is not reported, under the rule %s", (require, stage) => {
  const decisions = [{ agent: "a" }, { agent: "c" }];
  const { funnels } = explained("router.py", { decisions }, { rules: [{ id: "mine", require }] });
  expect(funnels[0].losses).toMatchObject([
    { stage, agents: ["b"] },
    { stage: "gate", agents: ["c"], reason: "does not declare sql" },
  ]);
});
