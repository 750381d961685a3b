import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MAIN, routecheck, scratch } from "../support/cli.js";
import { hostileResults, sampleRun } from "../support/sample-results.js";

const CHECK = ["check", "--target", "cambrian", "--runs", "102", "--seed", "7"];

/** Runs a line in a real shell, where `routecheck` is the built executable. */
function shell(line, cwd) {
  const env = { ...process.env, GITHUB_ACTIONS: "", NODE: process.execPath, MAIN };
  return spawnSync("sh", ["-c", `routecheck() { "$NODE" "$MAIN" "$@"; }\n${line}`], { cwd, env, encoding: "utf8" });
}

test("four shards, merged, give the result of one run", async () => {
  const cwd = scratch();
  const [whole] = await Promise.all([
    routecheck([...CHECK, "--json", "--out", "shards/merged"]),
    ...[1, 2, 3, 4].map((index) =>
      routecheck([...CHECK, "--shard", `${index}/4`, "--out", `shards/${index}`], { cwd }),
    ),
  ]);
  expect(whole.json().defects.length).toBeGreaterThan(1);
  // The second merge finds the first among the shards.
  for (const _ of ["first", "second"]) {
    const merged = await routecheck(["report", "shards", "--json", "--out", "shards/merged"], { cwd });
    expect(merged.json()).toEqual(whole.json());
    expect(merged.code).toBe(1);
  }
  const short = await routecheck(["report", "shards/1", "shards/2/result.json", "shards/4"], { cwd });
  expect([short.code, short.stderr]).toEqual([2, "routecheck: 1 shard is missing: 3/4.\n"]);
});

test("the printed command replays its defect, again and again, and changes no case", async () => {
  const { stdout, cwd } = await routecheck([...CHECK, "--out", "it's $HOME"]);
  const cases = join(cwd, "it's $HOME", "cases");
  const contents = () => readdirSync(cases).map((name) => [name, readFileSync(join(cases, name), "utf8")]);
  const before = contents();
  const [, id, command] = /^ +id +(.*)\n +(node .* replay .*)$/m.exec(stdout);
  for (const _ of ["first", "second"]) {
    const replay = shell(`${command.replace(/ --out \S+$/, "")} --json --out "it's \\$HOME"`, cwd);
    expect(replay.status).toBe(1);
    expect(JSON.parse(replay.stdout).defects.map((defect) => defect.id)).toContain(id);
  }
  expect(contents()).toEqual(before);
});

test("report keeps unknown fields and __proto__ keys, and writes every format", async () => {
  const cwd = scratch();
  const run = { ...hostileResults("__proto__").run, added_later: { by: "a later release" } };
  writeFileSync(join(cwd, "old.json"), JSON.stringify(run));
  const report = await routecheck(["report", "old.json", "--json", "--format", "csv,junit,sarif,md,html"], { cwd });
  expect(report.json().added_later).toEqual(run.added_later);
  expect(JSON.stringify(report.json().defects[0].scenario)).toBe(JSON.stringify(run.defects[0].scenario));
  expect(readdirSync(join(cwd, "reports/latest"))).toEqual(
    expect.arrayContaining(["junit.xml", "report.csv", "report.html", "report.md", "report.sarif", "result.json"]),
  );
});

test.each([
  ["this is not a result", { agents: [] }],
  ["defects[0].id", sampleRun({ defects: [{ ...sampleRun().defects[0], id: "../../outside" }] })],
])("report refuses a bad file: %s", async (cause, content) => {
  const cwd = scratch();
  writeFileSync(join(cwd, "bad.json"), JSON.stringify(content));
  const { code, stderr } = await routecheck(["report", "bad.json"], { cwd });
  expect([code, stderr]).toEqual([2, expect.stringContaining(`bad.json:1: ${cause}`)]);
});

test("a write that runs out of room leaves neither half a file nor the earlier one, and the defect is still printed", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "small.json"), JSON.stringify(sampleRun()));
  writeFileSync(join(cwd, "large.json"), JSON.stringify(sampleRun({ padding: "x".repeat(100_000) })));
  const { status, stdout, stderr } = shell(
    "routecheck report small.json --out out >/dev/null; ulimit -f 20; routecheck report large.json --out out",
    cwd,
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining("a: file_read")]);
  expect(stderr).toContain("routecheck: Cannot write out/result.json: file too large.");
  expect(readdirSync(join(cwd, "out")).sort()).toEqual([".routecheck-manifest", "cases"]);
});
