import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { routerModule } from "../../test/support/modules.js";
import { hasFullRecordings, recordingPath } from "../../test/support/recordings.js";
import { parseContract } from "../features/index.js";
import { caseOf } from "../report/case-file.js";
import { outcomeOf } from "../result/outcome.js";
import { reference } from "../routers/reference.js";
import { fillPolicy, withDefaults } from "../scenario/defaults.js";
import { remembered } from "../scenario/remembered.js";
import { check } from "./check.js";
import { checkRecording } from "./recording/check.js";
import { replay } from "./replay.js";

const run = (target, contract, options = {}) =>
  check({ spec: { target }, contract: parseContract(contract), runs: 300, ...options });
const onCambrian = remembered((contract) => run("cambrian", contract, { runs: 600 }));
const idsOf = ({ defects }) => defects.map(({ id }) => id);
const savedAs = (defect, contract, more = {}) => ({
  file: `${defect.id}.yaml`,
  scenario: withDefaults(defect.scenario),
  saved: { ...caseOf(defect, contract), ...more },
});

test("cambrian's split spelling is found unaided, and shrunk to two agents and a step", async () => {
  const { defects } = await onCambrian("adr-0100");
  expect(defects[0]).toMatchObject({ id: "spelling-consistency.step-refused.covered", recurs: "always" });
  expect(defects[0].scenario.agents.map(({ id }) => id)).toEqual(["a", "b"]);
  expect(defects[0].scenario.steps).toEqual([{ required_capabilities: ["file_read", "code_search"] }]);
  expect([...new Set(defects.map(({ invariant }) => invariant))]).toEqual([
    "spelling-consistency",
    "cheapest-competent",
  ]);
});

test("the recording shows the same defect: steps that die, and more that lose an agent", async () => {
  const { defects, runs } = await checkRecording(recordingPath("dispatcher"), { contract: parseContract("adr-0100") });
  const steps = (prefix) =>
    defects.filter(({ id }) => id.startsWith(prefix)).reduce((sum, defect) => sum + defect.steps, 0);
  const seen = [runs, steps("spelling-consistency.step-refused"), steps("spelling-consistency.eligible-left-out")];
  expect(seen).toEqual(hasFullRecordings ? [2000, 39, 363] : [300, 6, 59]);
  expect(steps("cheapest-competent")).toBeGreaterThan(0);
});

test("each case fails again on its target under the same id, and passes on the reference", async () => {
  const { defects } = await onCambrian("adr-0100");
  const cases = defects.map((defect) => savedAs(defect, "adr-0100"));
  const again = await replay(cases, { spec: { target: "cambrian" } });
  expect(again.cases.map((outcome) => outcome.defects)).toEqual(defects.map(({ id }) => [id]));
  expect(outcomeOf(await replay(cases, { spec: { target: "reference" } })).code).toBe(0);
  expect(outcomeOf(await replay(cases, { spec: { target: "reference" }, contract: parseContract("basic") })).code).toBe(
    3,
  );
});

test("any number of workers gives the same result", async () => {
  const [one, three] = await Promise.all(
    [1, 3].map((workers) => run("fault:union-coverage", "full", { runs: 1100, workers })),
  );
  expect(one.defects).toHaveLength(1);
  expect(three).toEqual(one);
});

test("the user's own fleet and policy are kept as they are", async () => {
  const { agents } = withDefaults({
    agents: [
      { id: "reader", capabilities: ["Read"] },
      { id: "writer", capabilities: ["Write"] },
    ],
  });
  const given = { agents, policy: fillPolicy({ max_candidates: 9 }) };
  const { defects } = await run("fault:union-coverage", "basic", { given });
  expect(defects[0].scenario.agents.map(({ id }) => id)).toEqual(["reader", "writer"]);
  expect(defects[0].scenario.policy).toEqual({ max_candidates: 9 });
});

test("a run that skips a required invariant is inconclusive", async () => {
  expect(outcomeOf(await run("reference", "basic", { required: ["hard-gate"] })).code).toBe(0);
  expect(outcomeOf(await run("reference", "basic", { required: ["best-merit"] })).code).toBe(3);
});

test.each([
  ["hard-gate", "no-false-refusal"],
  ["no-fuzzy-match", "single-agent-coverage"],
])("%s does not hold once %s, which would notice its failures, is skipped", async (id, skipped) => {
  const result = await run("reference", { skip: [skipped] }, { required: [id], runs: 100 });
  expect(outcomeOf(result).code).toBe(3);
  expect(result.invariants.find((row) => row.id === id).unlock).toBe(`taking ${skipped} out of \`skip\``);
});

test("a waiver masks its own id while it is in date and its case still fails", async () => {
  const [union] = (await run("fault:union-coverage", "full")).defects;
  const gate = async (target, waiver) => {
    const result = await run(target, "full", { cases: [savedAs(union, "full", { waiver })] });
    return [outcomeOf(result).code, result.cases[0].waiver?.status];
  };
  expect(await gate("fault:union-coverage", { reason: "known" })).toEqual([0, "active"]);
  expect(await gate("fault:union-coverage", { reason: "known", expires: "2001-01-01" })).toEqual([1, "expired"]);
  expect(await gate("fault:union-coverage+similarity-veto", { reason: "known" })).toEqual([1, "active"]);
  expect(await gate("reference", { reason: "known" })).toEqual([0, "stale"]);
});

test("a saved case fails the gate though no generated scenario reaches it", async () => {
  const [union] = (await run("fault:union-coverage", "full")).defects;
  const given = { plans: [withDefaults({ steps: [{}] }).steps] };
  const { defects } = await run("fault:union-coverage", "full", { runs: 5, given, cases: [savedAs(union, "full")] });
  expect(defects).toMatchObject([{ id: union.id, count: 0 }]);
});

test("a crash is shrunk, and the run goes on to find the next defect", async () => {
  const target = routerModule(`export default (scenario) => {
    if (scenario.agents.some(({ routable, warm }) => warm && !routable)) process.exit(7);
    return plain(scenario).map((decision) => ({ ...decision, tier: "exact" }));
  };`);
  const result = await run(target, "basic", { runs: 40 });
  expect(result.runs).toBe(40);
  expect(idsOf(result)).toContain("single-agent-coverage.false-coverage.unknown-tag");
  expect(result.defects[0]).toMatchObject({ id: "well-formed.crash.any", recurs: "always" });
  expect(result.defects[0].scenario).toEqual({ agents: [{ id: "a", routable: false, warm: true }], steps: [{}] });
});

test("a leak is one defect, with the shortest history, which replay sends first", async () => {
  const target = "fault:stale-profiles";
  const { defects, invariants } = await run(target, "full", { runs: 100 });
  expect(defects).toMatchObject([{ id: "no-leaked-state.verdict-changed.any", recurs: "after-history" }]);
  expect(defects[0].preceded_by).toEqual([{ agents: [{ id: "a" }], steps: [{}] }]);
  expect(invariants.find(({ id }) => id === "no-leaked-state").failed).toBe(defects[0].count);
  expect(idsOf(await replay([savedAs(defects[0], "full")], { spec: { target } }))).toEqual([defects[0].id]);
});

test("a crash that needs earlier requests is reported with just enough of them", async () => {
  const target = routerModule(`let asked = 0;
  export default (scenario) => (++asked === 3 ? process.exit(1) : plain(scenario));`);
  const { agents, steps, policy } = withDefaults({ steps: [{}] });
  const { defects } = await run(target, "basic", { given: { agents, policy, plans: [steps, steps, steps] } });
  expect(defects).toMatchObject([{ id: "well-formed.crash.any", recurs: "after-history", preceded_by: [{}, {}] }]);
});

test("a server that dies leaves a case with the request that killed it", async ({ onTestFinished }) => {
  const isFatal = ({ agents }) => agents.length === 7;
  const server = createServer(async (request, response) => {
    const { id, scenario } = await json(request).catch(() => ({}));
    if (scenario && isFatal(scenario)) server.close().closeAllConnections();
    else if (scenario) response.end(JSON.stringify({ id, decisions: reference(scenario) }));
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { defects, partial } = await run(`http://127.0.0.1:${server.address().port}`, "basic");
  expect(defects).toMatchObject([{ id: "well-formed.crash.any", recurs: "unconfirmed" }]);
  expect([defects[0].scenario, ...defects[0].preceded_by].some(isFatal)).toBe(true);
  expect(partial).toMatch(/in a row/);
});

test("a failure that never comes back is still reported, as flaky and with no cause", async () => {
  const target = routerModule(`import { existsSync, writeFileSync } from "node:fs";
  const marker = new URL("failed", import.meta.url);
  export default (scenario) => {
    if (existsSync(marker)) return plain(scenario);
    writeFileSync(marker, "");
    return [{ agent: null }];
  };`);
  const { agents, steps, policy } = withDefaults({ agents: [{ id: "a", profile: {} }], steps: [{}] });
  const { defects } = await run(target, "basic", { given: { agents, policy, plans: [steps] } });
  expect(defects).toMatchObject([{ id: "no-false-refusal.step-refused.untagged", recurs: "flaky" }]);
});
