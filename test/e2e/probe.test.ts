import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { replay } from "../../src/engine/replay.js";
import { loadCases } from "../../src/inputs/cases.js";
import { routecheck, scratch, start } from "../support/cli.js";

test("the three-task probe loses a defect with each fix, and replay reproduces every case", async () => {
  const { code, cwd } = await routecheck(["probe", resolve("probes/three-tasks.ts"), "--out", "found"]);
  expect(code).toBe(0);
  const runs = [1, 2, 3, 4].map((run) => JSON.parse(readFileSync(join(cwd, `found/run-${run}/result.json`), "utf8")));
  expect(runs.map(({ defects }) => defects.map(({ invariant }) => invariant).sort())).toEqual([
    ["hard-gate", "single-agent-coverage", "spelling-consistency"],
    ["hard-gate", "spelling-consistency"],
    ["hard-gate"],
    [],
  ]);
  for (const { target, defects } of runs.slice(0, 3)) {
    const { value: cases } = loadCases(defects.map(({ case_file }) => join(cwd, case_file)));
    const again = await replay(cases, { spec: { target } });
    expect(again.cases.flatMap((saved) => saved.defects).sort()).toEqual(defects.map(({ id }) => id).sort());
  }
});

test("the boot storm shows five boots beside one", async () => {
  const { stdout } = await routecheck(["probe", resolve("probes/boot-storm.ts")]);
  expect(stdout.match(/brief boots .*choice \d/g)).toEqual([
    "brief boots 5, wasted 4, messages before the choice 5",
    "brief boots 1, wasted 0, messages before the choice 0",
  ]);
});

test("the example router's starts and messages are witnessed", async () => {
  const target = resolve("probes/spawning-router.ts");
  const { code, json } = await routecheck(["probe", "--target", target, "--contract", "adr-0100", "--json"]);
  expect(code).toBe(0);
  expect(json().live.steps.map(({ boots, messages }) => [boots, messages])).toEqual([
    [["analyst_agent"], 1],
    [["terminal_agent"], 1],
    [["calculator_agent"], 1],
  ]);
});

test.each([
  ["SIGINT", 3],
  ["SIGKILL", null],
])("no agent outlives a probe that gets %s", async (signal, code) => {
  const cwd = scratch();
  const slow = { agents: [{ id: "a", bid: { reply_ms: 1e6 } }], steps: [{}], policy: { bid_timeout_ms: 1e6 } };
  writeFileSync(join(cwd, "slow.json"), JSON.stringify(slow));
  const { child, done } = start(["probe", "slow.json", "--target", "auction"], { cwd, env: { TMPDIR: cwd } });
  const agents = () =>
    execFileSync("ps", ["-Aww", "-o", "args"], { encoding: "utf8" })
      .split("\n")
      .filter((line) => line.includes(`agent.js ${cwd}`));

  await expect.poll(agents, { timeout: 30_000, interval: 100 }).toHaveLength(1);
  child.kill(signal);
  expect((await done).code).toBe(code);
  await expect.poll(agents, { timeout: 30_000 }).toEqual([]);
  if (code !== null) expect(readdirSync(cwd).sort()).toEqual(["reports", "slow.json"]);
});
