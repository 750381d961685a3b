import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { check } from "../dist/engine/check.js";
import { withClient } from "../dist/engine/client.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { judge } from "../dist/judge/judge.js";
import { reference } from "../dist/routers/reference.js";
import { withDefaults } from "../dist/scenario/defaults.js";
import { printTable, race, times, whole } from "./figures.js";
import { largeFleet, peakMegabytes } from "./large-fleet.js";
import { plainCheck, plainScenarios } from "./plain.js";

const MAIN = "dist/cli/main.js";
const HEAD = ["speed", "measured", "ratio"];
const contract = parseContract("full");

function node(...args) {
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return stderr;
}

async function againstPlain(label, spec, runs) {
  const ours = async () => {
    if ((await check({ spec, contract, runs })).defects.length > 0) throw new Error("The reference failed.");
  };
  const plain = async () => {
    if (await withClient({ spec }, ({ ask }) => plainCheck(ask, contract, { seed: 1, runs })))
      throw new Error("The reference failed.");
  };
  const [own, other] = await race(3, ours, plain);
  return [
    `scenarios a second, ${label}`,
    `${whole(runs / own)} against the plain harness's ${whole(runs / other)}`,
    times(other / own),
  ];
}

/** The rest of a scenario's time goes to routing and judging, which both harnesses share. */
async function generation() {
  const runs = 20_000;
  const at = randomScenarios(suiteOf(contract), 1);
  const [own, other] = await race(
    3,
    () => {
      for (let index = 0; index < runs; index++) at(index);
    },
    () =>
      fc.assert(
        fc.property(plainScenarios(contract), () => true),
        { seed: 1, numRuns: runs },
      ),
  );
  const each = (taken) => `${whole((taken / runs) * 1e6)} µs`;
  return [
    "generating one scenario, and no more",
    `${each(own)} against the plain harness's ${each(other)}`,
    times(other / own),
  ];
}

async function workers(checking) {
  const runs = 100_000;
  const [one, two] = await race(3, ...[1, 2].map((count) => () => node(...checking(runs), "--workers", String(count))));
  return [
    `two workers against one, ${whole(runs)} scenarios`,
    `${two.toFixed(1)} s against ${one.toFixed(1)} s`,
    times(one / two),
  ];
}

function memory(checking) {
  const [small, large] = [100_000, 1_000_000].map((runs) => peakMegabytes(checking(runs)));
  return [
    "peak memory, 1,000,000 scenarios against 100,000",
    `${whole(large)} MB against ${whole(small)} MB`,
    times(large / small),
  ];
}

/** Generated plans on one fleet. */
function judgingFleetOf(size) {
  const { agents } = withDefaults({ agents: largeFleet(size) });
  const at = randomScenarios(suiteOf(contract), 1, { agents });
  const answered = Array.from({ length: 200 }, (_, index) => at(index)).map((scenario) => [
    scenario,
    { decisions: reference(scenario) },
  ]);
  return () => {
    for (const [scenario, answer] of answered) judge(scenario, answer, suiteOf(contract));
  };
}

async function scaling() {
  const [small, large] = await race(7, judgingFleetOf(500), judgingFleetOf(5000));
  return [
    "judging one answer, 5,000 agents against 500",
    `${(large * 5).toFixed(2)} ms against ${(small * 5).toFixed(2)} ms`,
    times(large / small),
  ];
}

async function startUp() {
  const [bare, ours] = await race(
    21,
    () => node("-e", "0"),
    () => node(MAIN, "--version"),
  );
  return [
    "`routecheck --version` against bare `node`",
    `${whole(ours * 1000)} ms against ${whole(bare * 1000)} ms`,
    times(ours / bare),
  ];
}

const withChecking = (measure) => async () => {
  const out = mkdtempSync(join(tmpdir(), "routecheck-bench-"));
  const checking = (runs) => [MAIN, "check", "--target", "reference", "--runs", String(runs), "--out", out];
  printTable(HEAD, [await measure(checking)]);
  rmSync(out, { recursive: true });
};

export const speedParts = {
  // These differ most between runs and machines, so run them several times.
  speed: async () =>
    printTable(HEAD, [
      await againstPlain("in process", { target: "reference" }, 20_000),
      await generation(),
      await againstPlain("on a child process", { target: "bench/reference.mjs" }, 20_000),
      await scaling(),
      await startUp(),
    ]),
  workers: withChecking(workers),
  memory: withChecking(memory),
};
