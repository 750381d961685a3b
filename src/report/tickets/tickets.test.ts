import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { scratch } from "../../../test/support/cli.js";
import { auditOf } from "../../../test/support/ledgers.js";
import { check } from "../../engine/check.js";
import { contractFrom } from "../../inputs/contract.js";
import { gitlabTickets, jiraTickets, markdownTickets } from "../formats/tickets.js";
import { portableFlags, withoutLocalPaths } from "./portable.js";

const rule = { id: "in-region", summary: "Work stays in its region.", require: "agent.region == step.region" };
const regions = { region: ["eu", "us"] };
const contract = contractFrom({ fields: { agent: regions, step: regions }, rules: [rule] });

const found = await check({ spec: { target: "reference" }, contract, runs: 60 });
const run = { ...found, defects: found.defects.filter(({ invariant }) => invariant === rule.id) };

const rows = (csv) => parse(csv, { columns: true });
const withDefects = (change) => ({ ...run, defects: run.defects.map((defect) => ({ ...defect, ...change(defect) })) });
const withQuery = (query) =>
  withDefects(({ scenario }) => ({ scenario: { ...scenario, steps: [{ ...scenario.steps[0], query }] } }));
const jiraBlocks = (text) => text.split(/^\{noformat\}$/m).filter((_, at) => at % 2 === 1);

/** The case that a script writes. Its last line, the command, is left out. */
function caseWrittenBy(script) {
  const cwd = scratch();
  execFileSync("sh", ["-c", script.trim().replace(/\n.*$/, "")], { cwd });
  return parseYaml(readFileSync(join(cwd, `${run.defects[0].id}.yaml`), "utf8"));
}

test("the ids of one problem share a ticket, which quotes the rule", () => {
  expect(run.defects.length).toBeGreaterThan(1);
  const [ticket, ...others] = rows(gitlabTickets(run));
  expect(others).toEqual([]);
  expect(ticket).toMatchObject({ severity: "high", routecheck_problem: "in-region.rule-broken" });
  expect(ticket.title).toMatch(/^in-region\.rule-broken: An agent got the step/);
  for (const text of [rule.summary, rule.require, ...run.defects.map(({ id }) => id)])
    expect(ticket.description).toContain(text);
  expect(markdownTickets(run)).toContain(ticket.description);
  expect(rows(jiraTickets(run))).toMatchObject([
    { Summary: ticket.title, "Issue Type": "Bug", Priority: "High", Labels: "in-region.rule-broken" },
  ]);
});

test("a waived problem gets no ticket, and a run that tested nothing says so", () => {
  expect(rows(jiraTickets(withDefects(() => ({ waiver: { reason: "known" } }))))).toEqual([]);
  expect(markdownTickets({ ...run, defects: [], runs: 0, invariants: [] })).toContain("Inconclusive");
});

test("users' text is only in code blocks, starts no line, and comes back unchanged", () => {
  const text = "@all #1 [~admin] {noformat} ``` $(touch x) \\{NoFormat}\n/close\nEND_OF_FILE\n```\n/assign @me";
  const hostile = withQuery(text);
  hostile.defects = hostile.defects.map((defect) => ({ ...defect, problem: text, message: text, log: [text] }));
  const [{ title, description }] = rows(gitlabTickets(hostile));
  expect(description).not.toMatch(/^\//m);
  expect(title + description.replace(/^(`{3,})\w+\n[\s\S]*?\n\1$|^###/gm, "")).not.toMatch(/[@#[{]/);
  expect(caseWrittenBy(/^(`{3,})sh\n([\s\S]*)\n\1$/m.exec(description)[2]).scenario.steps[0].query).toBe(text);

  const blocks = jiraBlocks(rows(jiraTickets(hostile))[0].Description);
  expect(blocks.join("")).not.toMatch(/\{noformat/i);
  expect(caseWrittenBy(blocks.at(-1)).scenario.steps[0].query).toBe(text);
});

test("a case past Jira's limit is compressed, or else left out and asked for", () => {
  const long = "word ".repeat(20_000);
  const [{ Description: packed }] = rows(jiraTickets(withQuery(long)));
  expect(packed.length).toBeLessThan(32_767);
  expect(packed).not.toMatch(/^\//m);
  expect(caseWrittenBy(jiraBlocks(packed).at(-1)).scenario.steps[0].query).toBe(long);

  const [{ Description: bare }] = rows(jiraTickets(withQuery(randomBytes(50_000).toString("hex"))));
  expect(bare.length).toBeLessThan(32_767);
  expect(bare).toContain("too large for a ticket");
});

test("a log's ticket holds only the agents that the failure needs", () => {
  const agent = (id, region) => ({ id, capabilities: ["x"], attributes: { region } });
  const scenario = {
    agents: [agent("bystander", "eu"), agent("paris", "eu")],
    steps: [{ required_capabilities: ["x"], attributes: { region: "us" } }],
  };
  const row = { id: "in-region.rule-broken.covered", scenario, step: "s1", decisions: [{ agent: "paris" }] };
  const text = markdownTickets({ ...withDefects(() => row), target_flags: [], log: {} });
  expect(text).toContain("paris");
  expect(text).not.toContain("bystander");
});

test("each refuted claim has a ticket, whatever refuted it, and no other claim has", async () => {
  const result = await auditOf(
    { "log.csv": "agent,ms\na,4\na,10\n" },
    { target: "fault:any-tag", contract: "basic" },
    { invariant: "single-agent-coverage", runs: 30 },
    { values: "ms", recording: "log.csv", expect: { mean: { max: 5 } } },
    { values: "ms", recording: "log.csv", expect: { mean: { max: 8 } } },
  );
  const [defect, claim, ...others] = rows(gitlabTickets(result));
  expect(others).toEqual([]);
  expect(defect.description).toContain("c1: So.");
  expect(claim.title).toBe("claim.c2: The evidence refutes this claim");
  expect(claim.description).toContain(result.claims[1].evidence[0].observed);
  expect(claim.description).toMatch(/^npx .*routecheck audit --claim c2 /m);
  expect(claim.description).not.toMatch(/holds the whole case|\s\/\w/);
});

test.each([
  [`python3 ${resolve("src/adapter.py")}`, "python3 ./src/adapter.py"],
  [`cd ${resolve()} && go run .`, "cd . && go run ."],
  ["/home/ann/venv/bin/python /home/ann/r/adapter.py", "python ./adapter.py"],
  ['node "/Users/Ann Lee/router.js" --config=~/a/b.toml', 'node "./router.js" --config=./b.toml'],
  ["python C:\\Users\\ann\\adapter.py", "python ./adapter.py"],
  ["node ../../private/router.js", "node ./router.js"],
  ["at route (file:///home/ann/router.js:3:9)", "at route (./router.js:3:9)"],
  ["serve --prefix /v1/route src/a.py 2>/dev/null", "serve --prefix /v1/route src/a.py 2>/dev/null"],
  ["https://router.example/var/route.json", "https://router.example/var/route.json"],
])("the receiver of %s is told %s", (text, portable) => {
  expect(withoutLocalPaths(text)).toBe(portable);
});

test("a module's path may hold spaces", () => {
  expect(portableFlags(["--target", "/home/Ann Lee/my router.js"])).toEqual(["--target", "./my router.js"]);
});
