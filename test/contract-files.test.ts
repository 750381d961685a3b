import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { assertRouter, fleets, judge, router } from "../src/index.js";
import { contractFrom } from "../src/inputs/contract.js";
import { routecheck } from "./support/cli.js";
import { fileOf, folderOf } from "./support/files.js";

const contract = {
  fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
  skip: ["no-fuzzy-match"],
};

// The reference knows no regions, so it breaks the rule.
test("a defect under a map contract is stored whole, named in every report, and replays with no other file", async () => {
  const cwd = folderOf({ "routecheck.yaml": { target: "reference", contract, runs: 60, require: ["in-region"] } });
  const run = await routecheck(["check", "--json", "--format", "csv,junit,sarif,md"], { cwd });
  expect([run.code, run.json()], run.stderr).toMatchObject([1, { format_version: 2, contract }]);
  const read = (file) => readFileSync(join(cwd, file), "utf8");
  expect(read("reports/latest/report.csv")).toMatch(/,skipped\n.*,no-fuzzy-match\n/);
  expect(read("reports/latest/junit.xml")).toContain('name="skipped" value="no-fuzzy-match"');
  expect(read("reports/latest/report.sarif")).toContain("The contract skips no-fuzzy-match.");
  expect(read("reports/latest/report.md")).toContain("**skipped**: no-fuzzy-match");

  const { id, case_file } = run.json().defects.find(({ invariant }) => invariant === "in-region");
  expect(parse(read(case_file))).toMatchObject({ format_version: 2, contract });
  const plain = { agents: [{ id: "a" }], steps: [{}] };
  const elsewhere = folderOf({ "c.yaml": read(case_file), "plain.json": plain });
  const again = await routecheck(["replay", ".", "--target", "reference", "--json"], { cwd: elsewhere });
  expect(again.json()).toMatchObject({ format_version: 2, defects: [{ id, contract }] });
  expect(again.json().invariants).toContainEqual(expect.objectContaining({ id: "in-region", failed: 1 }));
});

test("a bad contract is exit 2 before the router starts", async () => {
  const cwd = folderOf({ "routecheck.yaml": "exec: echo > started\ncontract:\n  prefer:\n    - agent.sped" });
  const { code, stderr } = await routecheck(["check"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining("routecheck.yaml:4: contract.prefer[0]: ")]);
  expect(() => readFileSync(join(cwd, "started"))).toThrow();
});

test("an anonymised case says that it holds the contract, and keeps no other word unnoticed", async () => {
  const scenario = {
    agents: [{ id: "billing", attributes: { region: "zurich", owner: "ada" } }],
    steps: [{ attributes: { residency: "eu" } }],
  };
  const cwd = folderOf({ "c.json": contract, "s.json": scenario });
  const line = "minimise s.json --contract c.json --target reference --anonymise --json";
  const { code, stderr, json } = await routecheck(line.split(" "), { cwd });
  expect([code, json().case_file]).toEqual([3, expect.stringContaining("minimal.")]);
  expect(stderr).toContain("Not anonymous: the case holds your contract");
  const warned = /Not anonymous: the failure needs .*/.exec(stderr)?.[0] ?? "";
  for (const word of ["billing", "zurich", "owner", "ada"]) {
    expect(JSON.stringify(json().scenario).includes(word), word).toBe(warned.includes(word));
  }
});

test("the library takes a map, and always gives every declared field", async () => {
  const seen = new Set();
  const keeper = router("contract", contract);
  const watched = (scenario) => {
    for (const { attributes } of [...scenario.agents, ...scenario.steps]) seen.add(Object.keys(attributes).join());
    return keeper(scenario);
  };
  await assertRouter(watched, {
    contract,
    runs: 100,
    require: ["in-region"],
    steps: [{}, { attributes: { residency: "eu" } }],
  });
  expect([...seen].sort()).toEqual(["region", "residency"]);
  await expect(assertRouter(router("reference"), { contract, runs: 100 })).rejects.toThrow(/in-region/);
  const [fleet] = fc.sample(
    fleets({ contract }).filter(({ length }) => length > 0),
    { seed: 1, numRuns: 1 },
  );
  expect(fleet[0].attributes).toHaveProperty("region");
  const abroad = { agents: [{ id: "a" }], steps: [{ attributes: { residency: "eu" } }] };
  expect(judge(abroad, [{ agent: "a" }], contract).verdicts["in-region"]).toBe("fails");
});

test("the contract that init writes is sound with every comment switched on", () => {
  const path = fileOf("routecheck.yaml", readFileSync("templates/routecheck.yaml", "utf8").replace(/^ {2}# /gm, "  "));
  expect(contractFrom(path)).toMatchObject({ uncovered: "free", rules: [{ id: "stays-in-region" }] });
});

test("the manual shows the sample contract, and its expressions compile", () => {
  const manual = readFileSync("docs/reference/contracts.md", "utf8");
  expect(manual).toContain(readFileSync("fixtures/inputs/contract.yaml", "utf8"));
  const table = /\| to say \| write \|\n.*\n((?:\|.*\n)+)/.exec(manual)[1];
  const rules = [...table.matchAll(/`(.*)`/g)].map(([, text], at) => ({
    id: `r${at}`,
    require: text.replaceAll("\\|", "|"),
  }));
  const fields = {
    agent: { memory: [1], tenants: [["a"]], languages: [["a"]], clearance: ["low"], capacity: [1], model: ["a"] },
    step: { min_memory: [null, 1], tenant: ["a"], languages: [["a"]], secrecy: ["low"] },
  };
  expect(contractFrom({ fields, rules }).rules).toHaveLength(6);
});
