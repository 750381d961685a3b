// Both promises, against files and a program made with each release.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { routecheck, scratch } from "../support/cli.js";
import { buildRelease } from "../support/release.js";

const folder = mkdtempSync(join(tmpdir(), "routecheck-release-"));
let release = "";
beforeAll(() => {
  release = buildRelease(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

const node = (args, cwd) =>
  spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...process.env, GITHUB_ACTIONS: "" } });
const released = (args, cwd) => node([join(release, "dist/cli/main.js"), ...args], cwd);

test.each(["cambrian", "fault:any-tag", "fault:stale-profiles"])(
  "what the first release stored for %s opens, fails as it did, and keeps the gate green once waived",
  async (target) => {
    const cwd = scratch();
    const { defects } = JSON.parse(released(["check", "--target", target, "--runs", "1000", "--json"], cwd).stdout);
    for (const { id } of defects) expect(released(["waive", id, "--reason", "known"], cwd).status).toBe(0);
    cpSync(join(cwd, "reports/latest"), join(cwd, "old"), { recursive: true });

    const report = await routecheck(["report", "old/result.json", "--format", "html,sarif,junit,csv,md", "--json"], {
      cwd,
    });
    expect([
      report.code,
      report
        .json()
        .defects.map(({ id }) => id)
        .sort(),
    ]).toEqual([1, defects.map(({ id }) => id).sort()]);
    const replayed = await routecheck(["replay", "old/cases", "--target", target, "--json"], { cwd });
    expect(replayed.json().cases.map(({ outcome }) => outcome)).toEqual(defects.map(() => "fails"));
    const gate = await routecheck(["check", "--target", target, "--runs", "1000"], { cwd });
    expect(gate.code, gate.stdout).toBe(0);
  },
  180_000,
);

test("its shards merge, and its ledger's verdicts stand", async () => {
  const cwd = scratch();
  for (const at of [1, 2])
    released(["check", "--target", "reference", "--runs", "200", "--shard", `${at}/2`, "--out", `shards/${at}`], cwd);
  const merged = await routecheck(["report", "shards", "--json"], { cwd });
  expect([merged.code, merged.json().runs]).toEqual([0, 200]);
  const audit = await routecheck(
    ["audit", join(release, "fixtures/ledger.yaml"), "--verdicts", join(release, "reports/verdicts.json")],
    { cwd },
  );
  expect(audit.code, audit.stdout).toBe(0);
}, 180_000);

const WAIVED = { cases: [{ waiver: { status: "active" } }] };

test.each([
  ["check --target fault:similarity-veto --contract basic --runs 200 --cases waivers/plans", WAIVED],
  ["check --target fault:cordon-ignored --runs 300 --cases waivers/timelines", WAIVED],
  ["check --recording log.csv --fleet fleet.csv --contract log-contract.yaml --cases waivers/log", WAIVED],
  ["audit ledger.yaml", { changes: [] }],
  [
    "compare --target reference --fleet scenario.yaml --tasks tasks.csv --baseline baseline.json",
    { baseline: { status: "same" } },
  ],
])("`%s` passes on the files that the second release stored", async (line, expected) => {
  const run = await routecheck([...line.split(" "), "--json", "--out", scratch()], { cwd: "test/stored/release-2" });
  expect([run.code, run.json()], run.stderr).toMatchObject([0, expected]);
});

test.each([1, 2])(
  "a program written against release %i prints the same",
  (version) => {
    const printed = [version === 1 ? release : buildRelease(folder, version), resolve(".")].map((root) => {
      const cwd = scratch();
      mkdirSync(join(cwd, "node_modules"));
      symlinkSync(root, join(cwd, "node_modules/routecheck"));
      symlinkSync(resolve("node_modules/fast-check"), join(cwd, "node_modules/fast-check"));
      writeFileSync(join(cwd, "program.mjs"), readFileSync(`test/stored/program-${version}.mjs`));
      const { status, stdout, stderr } = node(["program.mjs"], cwd);
      expect([status, stderr]).toEqual([0, ""]);
      return stdout;
    });
    expect(printed[1]).toBe(printed[0]);
  },
  180_000,
);
