import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { routecheck, start } from "../support/cli.js";
import { folderOf } from "../support/files.js";

const claimOf = (evidence) => ({ id: "c", source: "s", claim: "It is so.", evidence: [evidence] });
const ledgerOf = (evidence, top = {}) => ({ format_version: 1, title: "T", ...top, claims: [claimOf(evidence)] });

test("verdicts are frozen beside a ledger, and a change fails", async () => {
  const cwd = folderOf({
    "my audit/ledger.json": ledgerOf({ values: "n", recording: "log.jsonl", expect: 1 }),
    "my audit/log.jsonl": '{"n":1}\n',
  });
  const audit = (...args) => routecheck(["audit", "my audit/ledger.json", ...args], { cwd });
  const frozen = await audit("--freeze");
  expect(frozen.stdout).toContain(" audit 'my audit/ledger.json' --claim c");
  expect(JSON.parse(readFileSync(join(cwd, "my audit/ledger.verdicts.json"), "utf8")).verdicts).toEqual({
    c: "reproduced",
  });

  writeFileSync(join(cwd, "my audit/log.jsonl"), '{"m":1}\n');
  const [changed, overwriting] = await Promise.all([audit(), audit("--freeze", "--verdicts", "my audit/log.jsonl")]);
  expect([frozen.code, changed.code, overwriting.code]).toEqual([0, 1, 2]);
  expect(readFileSync(join(cwd, "my audit/log.jsonl"), "utf8")).toBe('{"m":1}\n');
});

test("an audit that judges nothing is inconclusive, and a router's verdicts never replace the ledger's", async () => {
  const args = ["audit", "--target", "reference", "--contract", "basic"];
  const [unjudged, freezing] = await Promise.all([
    routecheck([...args, "--claim", "spelling-fixed"]),
    routecheck([...args, "--freeze"]),
  ]);
  expect([unjudged.code, freezing.code]).toEqual([3, 2]);
  expect(freezing.stderr).toContain("--verdicts");
});

test("Ctrl-C ends the router, freezes nothing and is no pass", async () => {
  const cwd = folderOf({
    "in/ledger.json": ledgerOf({ invariant: "routable-only" }, { exec: "node silent.cjs" }),
    "in/silent.cjs": `require("fs").writeFileSync("pid", String(process.pid)); setTimeout(() => {}, 100_000);`,
  });
  const { child, done } = start(["audit", "in/ledger.json", "--freeze", "--timeout", "100000", "--json"], { cwd });
  const pid = await vi.waitUntil(
    () => existsSync(join(cwd, "in/pid")) && Number(readFileSync(join(cwd, "in/pid"), "utf8")),
    30_000,
  );
  child.kill("SIGINT");
  const { code, json } = await done;
  expect([code, json().partial]).toEqual([3, "Stopped after 0 of 1 claim. It was interrupted."]);
  expect(existsSync(join(cwd, "in/ledger.verdicts.json"))).toBe(false);
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 10_000);
});

test("every format names the sources, cites the section, and says what limits a verdict", async () => {
  const values = { values: "n", recording: "log.jsonl", expect: 1 };
  const claim = {
    id: "c",
    cites: [{ source: "memo", section: "On counting" }],
    claim: "It is so.",
    evidence: [values],
    conditions: ["Seen by day only."],
    exceptions: [{ ...values, shows: "Never twice." }],
  };
  const sources = [
    { id: "memo", title: "A memo", author: "The platform team", date: "2031-03-01", address: "wiki/memo" },
  ];
  const cwd = folderOf({
    "ledger.json": { format_version: 1, title: "T", paraphrased: true, sources, claims: [claim] },
    "log.jsonl": '{"n":1}\n',
  });
  const audit = (...args) => routecheck(["audit", "ledger.json", ...args], { cwd });
  const { stdout } = await audit("--format", "json,md,csv,junit");
  const read = (name) => readFileSync(join(cwd, "reports/latest", name), "utf8");
  const reports = [stdout, ...["result.json", "report.md", "report.csv", "junit.xml"].map(read)];
  const facts = ["“A memo”, § On counting", "The platform team", "2031-03-01", "wiki/memo", "paraphrased", "qualified"];
  for (const fact of [...facts, "Seen by day only. Never twice."])
    for (const report of reports) expect(report).toContain(fact);
  expect(reports.join()).not.toContain("exception, holds");

  // Read now, since a run that ends in exit 2 takes earlier reports away.
  const [{ evidence }] = JSON.parse(read("result.json")).claims;
  const [second, third, alone] = await Promise.all([
    audit("--claim", "c", "--evidence", "2", "--json"),
    audit("--claim", "c", "--evidence", "3"),
    audit("--evidence", "1"),
  ]);
  expect(evidence[1]).toMatchObject(second.json());
  expect([second.code, third.code, alone.code]).toEqual([0, 2, 2]);
  expect(third.stderr).toContain("has 2 pieces of evidence");
});
