import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { MAIN, routecheck, scratch } from "../support/cli.js";

const SECRET = "s3cr3t-value-4711";

const FILES = {
  // It forgets the region.
  "router.mjs": `export default ({ agents, steps }) => steps.map((step) => ({
    agent: agents.find((a) => a.routable && step.required_capabilities.every((tag) => a.capabilities.includes(tag)))?.id ?? null,
  }));`,
  "adapter.mjs": `import { createInterface } from "node:readline";
import route from "./router.mjs";
for await (const line of createInterface({ input: process.stdin })) {
  const { id, scenario } = JSON.parse(line);
  console.log(JSON.stringify({ id, decisions: route(scenario) }));
}`,
  "contract.yaml": `fields: { agent: { region: [eu, us] }, step: { region: [eu, us] } }
rules: [{ id: in-region, require: agent.region == step.region }]`,
  "fleet.csv": "id,capabilities,region\nparis,search,eu\nohio,search,us\nmail,send,us\n",
  "log.csv": "id,tags,region,agent\nr1,search,eu,paris\nr2,search,us,paris\nr3,send,us,mail\n",
  "ledger.yaml": `format_version: 2
title: Regions
target: router.mjs
contract: contract.yaml
claims: [{ id: stays, source: The record, claim: Work stays in its region., evidence: [{ invariant: in-region, runs: 40 }] }]`,
};

function folderWith(names) {
  const folder = scratch();
  for (const name of names) writeFileSync(join(folder, name), FILES[name]);
  return folder;
}

/** Runs a ticket's script in a folder that holds only the router and an install, and gives the problems that it shows. */
function received(script) {
  const cwd = folderWith(["router.mjs", "adapter.mjs"]);
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  symlinkSync(MAIN, join(cwd, "node_modules/.bin/routecheck"));
  const env = { ...process.env, GITHUB_ACTIONS: "", ROUTECHECK_TOKEN: "another" };
  const { status, stderr } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(1);
  return JSON.parse(readFileSync(join(cwd, "reports/replay/result.json"), "utf8")).defects.map(
    ({ problem }) => problem,
  );
}

const SOURCES = {
  "a rule": (at) => ["check", "--target", at("router.mjs"), "--contract", at("contract.yaml"), "--runs", "30"],
  "a rule on a given fleet, by a command with a secret": (at) => [
    ...["check", "--exec", `${process.execPath} ${at("adapter.mjs")} --token ${SECRET}`],
    ...["--contract", at("contract.yaml"), "--fleet", at("fleet.csv"), "--runs", "30"],
  ],
  "a timeline": () => ["check", "--target", "fault:one-slot-over", "--runs", "60"],
  "a log": (at) => [
    "check",
    "--recording",
    at("log.csv"),
    "--fleet",
    at("fleet.csv"),
    "--contract",
    at("contract.yaml"),
  ],
  "a refuted claim": (at) => ["audit", at("ledger.yaml")],
  "a difference": (at) => ["diff", "--target", at("router.mjs"), "--against", "reference", "--runs", "20"],
};

test.each(Object.keys(SOURCES))("the ticket for %s shows the same problem in an empty folder", async (source) => {
  const cwd = folderWith(Object.keys(FILES));
  const sent = await routecheck([...SOURCES[source]((name) => join(cwd, name)), "--format", "tickets"], { cwd });
  const text = readFileSync(join(cwd, "reports/latest/tickets.md"), "utf8");
  expect(sent.stderr).toContain("tickets.md");
  for (const own of [cwd, MAIN, process.execPath, SECRET]) expect(text).not.toContain(own);
  const [, name, script] = /^## (\S+):[\s\S]*?^```sh\n([\s\S]*?)\n```$/m.exec(text);
  expect(received(script)).toContain(name);
});

test("`report` writes a stored result's tickets in another folder, and Jira's replays too", async () => {
  const cwd = folderWith(Object.keys(FILES));
  await routecheck(
    SOURCES["a rule"]((name) => join(cwd, name)),
    { cwd },
  );
  const later = await routecheck(["report", join(cwd, "reports/latest/result.json"), "--format", "jira"]);
  const text = readFileSync(join(later.cwd, "reports/latest/tickets-jira.csv"), "utf8");
  expect(text).not.toContain(cwd);
  const ticket = parse(text, { columns: true }).find(({ Labels }) => Labels === "in-region.rule-broken");
  expect(received(ticket.Description.split("{noformat}").at(-2))).toContain(ticket.Labels);
});
