import { expect, test } from "vitest";
import { parseContract, suiteOf } from "../features/index.js";
import { judge } from "../judge/judge.js";
import { builtIn } from "../routers/built-in.js";
import { withDefaults } from "../scenario/defaults.js";
import { stageAtFault } from "./stage-at-fault.js";
import { traceAnswer } from "./trace.js";

const agents = [
  { id: "a", capabilities: ["sql"], profile: { success_rate: 1, trust_score: 1, avg_cost_per_task: 0.001 } },
  { id: "b", capabilities: ["mail"], profile: { success_rate: 1, trust_score: 1 } },
];

test.each([
  ["fault:union-coverage", { required_capabilities: ["sql", "mail"] }, "resolve"],
  ["fault:verbatim-gate", { required_capabilities: ["SQL"] }, "gate"],
  ["fault:similarity-veto", { required_capabilities: ["sql"], query: "q", similarity: {} }, "filter"],
  ["cambrian", { checkpoint_after: true, max_energy: 1 }, "select"],
  ["fault:cost-rewarded", {}, "merit"],
  ["auction", {}, "boot"],
])("%s on %j goes wrong at %s", (router, step, stage) => {
  const scenario = withDefaults({ agents, steps: [step], policy: { cheap_energy_max: 1 } });
  const { route, contract } = builtIn(router);
  const decisions = route(scenario);
  const [{ view, symptom }] = judge(scenario, { decisions }, suiteOf(parseContract(contract))).failures;
  expect(stageAtFault(traceAnswer(router, scenario, decisions).funnels[0], view, symptom)).toBe(stage);
});
