import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../../../test/support/cli.js";
import { contractFrom } from "../../inputs/contract.js";
import { waiverFor, waiverText } from "../../report/waiver-file.js";
import { check } from "../check.js";
import { assertRouter } from "./assert-router.js";
import { coverage } from "./coverage.js";
import { diff } from "./diff.js";
import { judge } from "./judge-decisions.js";
import { loadContract, loadFleet, loadPlans, loadPolicy } from "./load.js";
import { minimise } from "./minimise.js";
import { router } from "./router.js";

/** Works in a folder with these files until the test ends, and gives the warnings that were emitted. */
function project(files) {
  const [before, folder] = [process.cwd(), scratch()];
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  mkdirSync("routecheck-cases");
  for (const [name, text] of Object.entries(files))
    writeFileSync(join(folder, name), typeof text === "string" ? text : JSON.stringify(text));
  const emit = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => emit.mockRestore());
  return () => emit.mock.calls.map(([text]) => text).join("\n");
}

const TEAM = {
  "contract.yaml": `fields: { agent: { region: [eu, us] }, step: { region: [eu, us] } }
rules: [{ id: in-region, require: agent.region == step.region }]`,
  "fleet.csv": "name,capabilities,region\nparis,search,EU\nohio,search,us\nmail,send,us\n",
  "plans.jsonl": `{"id":"p1","steps":[{"tags":["send"],"region":"us"},{"id":"late","tags":["search"],"region":"us"}]}
{"id":"p2","steps":[{"tags":["search"],"region":"eu"}]}`,
  "policy.yaml": "capability_aliases: { find: search }",
};

const sound = router("contract", "basic");
const firstAble = ({ agents, steps }) =>
  steps.map(({ required_capabilities: tags }) => ({
    agent: agents.find((a) => a.routable && tags.every((tag) => a.capabilities.includes(tag)))?.id ?? null,
  }));

test("a team's files are loaded, and can be given back as values", async () => {
  project(TEAM);
  const contract = loadContract("contract.yaml");
  const agents = loadFleet("fleet.csv", { contract, map: { id: "name" } });
  const plans = loadPlans("plans.jsonl", { contract });
  expect(agents.map(({ id, attributes }) => `${id} ${attributes.region}`)).toEqual(["paris eu", "ohio us", "mail us"]);
  expect(plans.map(({ name, steps }) => `${name} ${steps.length}`)).toEqual(["p1 2", "p2 1"]);
  const options = { contract, agents, plans, policy: loadPolicy("policy.yaml"), runs: 10 };
  await assertRouter(router("contract", contract), options);
  await expect(assertRouter(firstAble, options)).rejects.toThrow("in-region.rule-broken");
  expect(() => loadFleet(undefined)).toThrow("Give the path");
});

test("coverage and diff take the same options, as paths or as loaded values", async () => {
  project(TEAM);
  const paths = { contract: "contract.yaml", agents: "fleet.csv", plans: "plans.jsonl" };
  writeFileSync("fleet.csv", TEAM["fleet.csv"].replace("name", "id"));
  const contract = loadContract(paths.contract);
  const values = {
    contract,
    agents: loadFleet(paths.agents, { contract }),
    plans: loadPlans(paths.plans, { contract }),
  };
  for (const options of [paths, values]) {
    expect(await coverage(options)).toMatchObject({ passed: true, plans: 2, dead: [] });
    const moves = [{ plan: "p1", step: "late", from: "ohio", to: "paris" }];
    expect(await diff(firstAble, router("contract", contract), options)).toMatchObject({ passed: false, moves });
  }
});

test("minimise keeps a defect, an unmet expectation or a difference, and refuses what does not fail", async () => {
  project(TEAM);
  const [{ steps }] = loadPlans("plans.jsonl", { contract: "contract.yaml" });
  const options = { contract: "contract.yaml", agents: "fleet.csv", map: { id: "name" }, steps };
  const kept = router("contract", "contract.yaml");
  const { id, step, scenario } = await minimise(firstAble, options);
  expect([step, scenario.steps.length, scenario.agents.map((agent) => agent.id)]).toEqual(["late", 1, ["paris"]]);
  expect(judge(scenario, [{ agent: "paris" }], "contract.yaml").failures).toMatchObject([{ id }]);

  const unmet = await minimise(kept, { ...options, expect: { step: "late", agent: "paris" } });
  expect(unmet.invariant).toBe("expected-agent");
  expect((await minimise(firstAble, { ...options, against: kept })).invariant).toBe("difference");
  await expect(minimise(kept, options)).rejects.toThrow("breaks no invariant");
  await expect(minimise(kept, { ...options, steps: "plans.jsonl" })).rejects.toThrow("2 plans");
});

const scenario = {
  agents: [{ id: "a", capabilities: ["rare-tag"] }],
  steps: [{ required_capabilities: ["rare-tag"] }],
};
const saved = { format_version: 1, invariant: "no-false-refusal", contract: "basic", scenario };
const refusesRare = (given) =>
  sound(given).map((decision, at) =>
    [...given.steps[at].required_capabilities, given.steps[at].query].includes("rare-tag") ? { agent: null } : decision,
  );

test("minimise reads a case file under the case's own contract", async () => {
  project({ "case.json": saved });
  expect((await minimise(refusesRare, { scenario: "case.json" })).invariant).toBe("no-false-refusal");
});

test("a saved case fails a router that generated scenarios would pass", async () => {
  project({ "routecheck-cases/rare.json": saved });
  const found = /in the saved case routecheck-cases.rare\.json\.\nno-false-refusal/;
  await expect(assertRouter(refusesRare, { runs: 30, contract: { extends: "basic" } })).rejects.toThrow(found);
  await assertRouter(refusesRare, { runs: 30, cases: false });
  await assertRouter(sound, { runs: 30, require: ["no-leaked-state"] });
  await expect(assertRouter(sound, { cases: "nowhere" })).rejects.toThrow("nowhere");
});

test.each([
  ["another contract", { contract: "basic,pins" }, {}],
  ["another router's expected agent", { invariant: "expected-agent", expect: { step: "s1", agent: "a" } }, {}],
  [
    "another fleet",
    { scenario: { ...scenario, steps: [{ query: "rare-tag" }] } },
    { agents: [{ id: "a", capabilities: ["x"] }, { id: "b" }] },
  ],
])("a case for %s is replayed only from a folder that the test names", async (_, change, options) => {
  const warnings = project({ "routecheck-cases/rare.json": { ...saved, ...change } });
  await assertRouter(refusesRare, { runs: 30, ...options });
  expect(warnings()).toContain("Passed over");
  await expect(assertRouter(refusesRare, { runs: 30, ...options, cases: "routecheck-cases" })).rejects.toThrow(
    "saved case",
  );
});

test("a waiver lets its bug pass until it expires, and hides no other", async () => {
  const warnings = project({});
  const buggy = router("fault:union-coverage");
  const run = await check({ spec: { target: "fault:union-coverage" }, contract: contractFrom("basic"), runs: 60 });
  const waive = (waiver) =>
    writeFileSync("routecheck-cases/known.yaml", waiverText(waiverFor(run.defects, run, waiver)));
  await expect(assertRouter(buggy, { runs: 60 })).rejects.toThrow("found a defect");

  waive({ reason: "known" });
  await assertRouter(buggy, { runs: 60 });
  const alsoRefuses = (given) => (given.agents.length === 3 ? given.steps.map(() => ({ agent: null })) : buggy(given));
  await expect(assertRouter(alsoRefuses, { runs: 60 })).rejects.toThrow("step-refused");
  await assertRouter(sound, { runs: 60 });
  expect(warnings()).toContain("is stale");

  waive({ reason: "known", expires: "2001-01-01" });
  await expect(assertRouter(buggy, { runs: 60 })).rejects.toThrow("found a defect");
});
