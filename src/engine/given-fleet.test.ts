import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseContract } from "../features/index.js";
import { caseOf } from "../report/case-file.js";
import { outcomeOf } from "../result/outcome.js";
import { builtIn } from "../routers/built-in.js";
import { withDefaults } from "../scenario/defaults.js";
import { registrations } from "../scenario/events.js";
import * as inProcess from "../targets/in-process.js";
import { check } from "./check.js";
import { diff } from "./diff/diff.js";
import { assertRouter } from "./library/assert-router.js";
import { replay } from "./replay.js";

const sent = [];
beforeEach(() => {
  sent.length = 0;
  const { inProcessTarget } = inProcess;
  const noting = (route) => (scenario) => sent.push(scenario) && route(scenario);
  vi.spyOn(inProcess, "inProcessTarget").mockImplementation((create) => inProcessTarget(() => noting(create())));
});
afterEach(() => void vi.restoreAllMocks());

const { agents } = withDefaults({
  agents: [
    { id: "billing", capabilities: ["refund", "Bill-Pay"], slots: 1 },
    { id: "search", capabilities: ["search", "bill_pay"], slots: 1 },
    { id: "writer", capabilities: ["summary", "search"], slots: 2 },
    { id: "idle", capabilities: ["gardening"], routable: false, slots: 1 },
  ],
});

function expectNoOtherFleet() {
  expect(sent.length).toBeGreaterThan(0);
  expect(new Set(sent.map((scenario) => JSON.stringify(scenario.agents))).size).toBe(1);
  expect(new Set(sent.flatMap(registrations).map((agent) => JSON.stringify(agent))).size).toBe(agents.length);
}

const checked = (target, options = {}) =>
  check({
    spec: { target },
    contract: parseContract(builtIn(target).contract),
    runs: 60,
    given: { agents },
    ...options,
  });

test.each(["reference", "market", "pool"])("%s is sent the given fleet, and plays every scenario", async (target) => {
  const { defects, unplayable } = await checked(target);
  expect([defects, unplayable]).toEqual([[], undefined]);
  expectNoOtherFleet();
});

test.each(["cambrian", "fault:union-coverage", "fault:newest-first"])(
  "%s's cases keep the whole fleet, and replay under the same ids",
  async (target) => {
    const { defects, contract } = await checked(target);
    expectNoOtherFleet();
    expect(defects.length).toBeGreaterThan(0);
    for (const { scenario, involved } of defects) {
      expect(withDefaults(scenario).agents).toEqual(agents);
      expect(involved.length).toBeLessThan(agents.length);
    }
    const cases = defects.map((defect) => ({
      file: defect.id,
      scenario: withDefaults(defect.scenario),
      saved: caseOf(defect, contract),
    }));
    const again = await replay(cases, { spec: { target } });
    expect(again.cases.filter(({ file, defects }) => !defects.includes(file))).toEqual([]);
  },
);

test.each([
  ["reference", "not-judged", 0],
  ["fault:any-tag", "fails", 1],
])("a case that was saved with another fleet is put to %s on the given one", async (target, outcome, code) => {
  const steps = [{ required_capabilities: ["refund", "summary"], similarity: { gone: 1 } }];
  const scenario = withDefaults({ agents: [{ id: "gone", capabilities: ["refund"] }], steps });
  const cases = [{ file: "a.yaml", scenario, saved: { invariant: "single-agent-coverage" } }];
  const result = await checked(target, { cases, runs: 20 });
  expect([result.cases[0].outcome, outcomeOf(result).code]).toEqual([outcome, code]);
  expectNoOtherFleet();
});

test.each([
  [[false, true], 3],
  [[null, true], 0],
])("a rule that also reads a field of %j, which no agent has, gives exit %i", async (external, code) => {
  const rules = [{ id: "inside", require: 'agent.id != "writer" && agent.external != true' }];
  const contract = parseContract({ fields: { agent: { external } }, rules });
  expect(outcomeOf(await checked("contract", { contract, runs: 20 })).code).toBe(code);
});

test("diff keeps to the fleet", async () => {
  const [spec, against] = [{ target: "reference" }, { target: "fault:any-tag" }];
  const { defects } = await diff({ spec, against, contract: parseContract("basic"), runs: 30, given: { agents } });
  expect(defects.length).toBeGreaterThan(0);
  expectNoOtherFleet();
});

test("assertRouter does not accuse a router that has the fleet in its own config", async () => {
  const wired = (name) => (scenario) => builtIn(name).route({ ...scenario, agents });
  await assertRouter(wired("reference"), { agents, runs: 100 });
  await expect(assertRouter(wired("fault:any-tag"), { agents })).rejects.toThrow(/single-agent-coverage/);
  expectNoOtherFleet();
});

const plans = ["a", "b", "c", "d"].map((query) => withDefaults({ steps: [{ query }] }).steps);

test("every given plan is sent, whatever --runs says", async () => {
  await checked("reference", { runs: 2, given: { agents, plans } });
  expect(new Set(sent.map(({ steps }) => steps[0].query)).size).toBe(plans.length);
});

test("a run whose time ends before its last plan is inconclusive", async () => {
  const result = await checked("reference", { time: 1, given: { plans: Array(5000).fill(plans[0]) } });
  expect([outcomeOf(result).code, result.partial]).toEqual([3, expect.stringMatching(/of 5,000 scenarios/)]);
});

test.each([
  ["waits", "fifo", [], 1],
  ["is cancelled", "fifo", [{ type: "cancel", step: "s2" }], 1],
  ["is refused", "none", [], 0],
])("a case that expects a refusal, where the step %s", async (_, queue, more, code) => {
  const events = [{ type: "submit", step: "s1" }, { type: "submit", step: "s2" }, ...more];
  const scenario = withDefaults({ agents: [{ id: "a", slots: 1 }], steps: [{}, {}], events });
  const saved = { invariant: "expected-agent", expect: { step: "s2", agent: null } };
  const contract = parseContract({ timeline: { slots: true, queue, events: ["finish", "cancel"] } });
  const result = await replay([{ file: "a.yaml", scenario, saved }], { spec: { target: "pool" }, contract });
  expect(outcomeOf(result).code).toBe(code);
});
