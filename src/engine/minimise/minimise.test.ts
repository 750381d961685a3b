import { expect, test } from "vitest";
import { folderOf } from "../../../test/support/files.js";
import { routerModule } from "../../../test/support/modules.js";
import { parseContract } from "../../features/index.js";
import { loadCases } from "../../inputs/cases.js";
import { caseOf } from "../../report/case-file.js";
import { withDefaults } from "../../scenario/defaults.js";
import { replay } from "../replay.js";
import { minimise } from "./minimise.js";

const shrinking = (scenario, target, options = {}) =>
  minimise(scenario, { spec: { target }, contract: parseContract("adr-0100"), ...options });
const idsOf = ({ defect }) => defect.scenario.agents.map(({ id }) => id);

/** Two agents that spell one tag differently, among many that do not matter. */
function haystack(size) {
  const agents = Array.from({ length: size }, (_, index) => ({
    id: `agent-${String(index).padStart(4, "0")}`,
    capabilities: [`skill_${index % 50}`, "common"],
    profile: { success_rate: (index % 97) / 100, trust_score: 0.5 },
  }));
  agents[Math.floor(size / 4)].capabilities.push("Ledger_Sync");
  agents[size - 7].capabilities.push("ledger-sync", "payroll");
  const steps = Array.from({ length: 50 }, (_, index) => ({
    query: `secret ${index}`,
    required_capabilities: [`skill_${index}`],
  }));
  steps[33].required_capabilities = ["ledger-sync", "payroll"];
  return withDefaults({ agents, steps });
}

test("5,000 agents and 50 steps shrink to the two culprits, under their own names, within 300 calls", async () => {
  const { defect } = await shrinking(haystack(5000), "cambrian");
  expect(defect.scenario).toEqual({
    agents: [
      { id: "agent-1250", capabilities: ["Ledger_Sync"] },
      { id: "agent-4993", capabilities: ["ledger-sync", "payroll"] },
    ],
    steps: [{ id: "s34", required_capabilities: ["ledger-sync", "payroll"] }],
  });
  expect(defect.calls).toBeLessThanOrEqual(300);
});

test("a fault that needs seven agents keeps seven", async () => {
  const target = routerModule(
    "export default (scenario) => plain({ ...scenario, agents: scenario.agents.slice(0, 6) });",
  );
  const { defect } = await shrinking(haystack(200), target, { contract: parseContract("basic") });
  expect(defect.scenario.agents).toHaveLength(7);
});

test("it does not slip to another fault with the same symptom", async () => {
  const scenario = withDefaults({
    agents: [{ id: "b", capabilities: ["Sql", "sql"] }],
    steps: [{ query: "q", required_capabilities: ["sql"], similarity: {} }],
  });
  const { defect } = await shrinking(scenario, "fault:verbatim-gate+similarity-veto");
  expect(defect.id).toBe("hard-gate.step-refused.covered");
});

test("it does not slip from the user's error to one that a barer scenario sets off", async () => {
  const target = routerModule(`export default ({ agents }) => {
    const able = agents.filter((agent) => agent.profile.success_rate > 0.5);
    if (able.length > 1) throw new Error("cannot choose among " + able.map((agent) => agent.id));
    return [];
  };`);
  const { defect } = await shrinking(haystack(60), target, { anonymise: true });
  expect(defect.message).toContain("cannot choose among a,b");
});

test("a case that was stopped before its names were replaced is not called anonymous", async () => {
  const { anonymous, warnings } = await shrinking(haystack(60), "cambrian", { anonymise: true, time: 0 });
  expect([anonymous, warnings]).toEqual([false, [expect.stringMatching(/^Not anonymous.* more\.$/)]]);
});

test("an anonymous case holds none of the user's words", async () => {
  const minimised = await shrinking(haystack(200), "cambrian", { anonymise: true });
  expect(JSON.stringify([minimised.defect.scenario, minimised.defect.message])).not.toMatch(
    /agent-|ledger|payroll|secret|s34/i,
  );
  expect([minimised.anonymous, minimised.warnings]).toEqual([true, []]);
});

test("a case whose message quotes one of the user's names is not anonymous", async () => {
  const target = routerModule(`export default () => { throw new Error("agent-0007 is not in my config"); };`);
  const { anonymous, warnings } = await shrinking(haystack(60), target, { anonymise: true });
  expect([anonymous, warnings]).toEqual([false, [expect.stringMatching(/^Not anonymous.*quotes, has agent-0007\.$/)]]);
});

test("a word that the failure needs is kept, and the case is then not anonymous", async () => {
  const target = routerModule(`export default (scenario) =>
    plain(scenario).map((decision, index) => (scenario.steps[index].required_capabilities.includes("payroll") ? { agent: null } : decision));`);
  const { anonymous, warnings } = await shrinking(haystack(60), target, {
    contract: parseContract("spelling"),
    step: "s34",
    anonymise: true,
  });
  expect([anonymous, warnings]).toEqual([false, ["Not anonymous: the failure needs payroll."]]);
});

test("'I expected Y' keeps both agents, and why Y lost", async () => {
  const outranked = await shrinking(haystack(200), "reference", { expect: { step: "s5", agent: "agent-0004" } });
  expect(outranked.defect.scenario.agents).toEqual([
    { id: "agent-0004", profile: { success_rate: 0.04, trust_score: 0.5 } },
    { id: "agent-0154", profile: { success_rate: 0.57, trust_score: 0.5 } },
  ]);
  const unskilled = await shrinking(haystack(200), "reference", {
    expect: { step: "s5", agent: "agent-0005" },
    anonymise: true,
  });
  expect(unskilled.defect).toMatchObject({ situation: "ineligible", expect: { step: "s1", agent: "a" } });
  expect(unskilled.defect.scenario.steps).toEqual([{ required_capabilities: ["file_read"] }]);
});

test("it keeps a difference between two routers", async () => {
  expect(idsOf(await shrinking(haystack(200), "cambrian", { against: { target: "reference" } }))).toEqual([
    "agent-0050",
    "agent-0193",
  ]);
});

test("when it is interrupted it gives the best case so far", async () => {
  const stop = new AbortController();
  const onSmaller = ({ agents }) => agents.length < 150 && stop.abort();
  const { defect, stopped } = await shrinking(haystack(200), "cambrian", { signal: stop.signal, onSmaller });
  expect(stopped).toMatch(/interrupted/);
  expect(defect.scenario.agents.length).toBeGreaterThan(2);
  expect(defect.scenario.agents.length).toBeLessThan(150);
});

test("a scenario that does not fail is refused, with the feature that might show it", async () => {
  await expect(shrinking(haystack(60), "cambrian", { contract: parseContract("basic") })).rejects.toThrow(
    "--contract basic,spelling",
  );
  await expect(shrinking(haystack(60), "reference", { expect: { step: "s34", agent: "agent-0053" } })).rejects.toThrow(
    "does go to",
  );
});

test("an expected refusal keeps the winner's earlier work, and fails its replay until the step is refused", async () => {
  const agents = ["refund", "weather"].map((tag) => ({ id: `${tag}-bot`, capabilities: [tag] }));
  const steps = ["refund", "weather", "refund", "refund", "refund"].map((tag) => ({ required_capabilities: [tag] }));
  const [scenario, wanted] = [withDefaults({ agents, steps }), { step: "s4", agent: null }];
  const { defect } = await shrinking(scenario, "reference", { expect: wanted });
  expect(defect).toMatchObject({
    id: "expected-agent.step-served.any",
    expect: wanted,
    scenario: { agents: [agents[0]], steps: [{}, {}, { id: "s4", required_capabilities: ["refund"] }] },
  });

  const written = (fleet) => ({ ...caseOf(defect, "basic"), scenario: { ...defect.scenario, agents: fleet } });
  const { value } = loadCases([folderOf({ "a.json": written(agents), "b.json": written([]) })]);
  const { cases } = await replay(value, { spec: { target: "reference" } });
  expect(cases.map(({ outcome }) => outcome)).toEqual(["fails", "passes"]);
});
