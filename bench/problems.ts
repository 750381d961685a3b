// RUNS=1000 makes every part quicker, and SEED=2 draws other scenarios and other pairs.
import { isDeepStrictEqual } from "node:util";
import { check, DEFAULT_RUNS } from "../dist/engine/check.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { caseToWaive } from "../dist/report/case-file.js";
import { outcomeOf } from "../dist/result/outcome.js";
import { problemsOf } from "../dist/result/problems.js";
import { builtIn } from "../dist/routers/built-in.js";
import { contractFaults } from "../dist/routers/faults/contract/index.js";
import { faultGroups, faults } from "../dist/routers/faults/index.js";
import { poolFaults } from "../dist/routers/faults/pool/index.js";
import { withDefaults } from "../dist/scenario/defaults.js";
import { faultPairs, unrelatedIn } from "../test/support/fault-pairs.js";
import { median, printTable } from "./figures.js";

const RUNS = Number(process.env.RUNS ?? DEFAULT_RUNS);
const SEED = Number(process.env.SEED ?? 1);
const PAIRS = 50;

const contractOf = (target) => parseContract(builtIn(target).contract);
const checked = (target, options = {}) =>
  check({ spec: { target }, contract: contractOf(target), runs: RUNS, seed: SEED, ...options });

async function measure(names) {
  const rows = [];
  for (const name of names) {
    const run = await checked(`fault:${name}`);
    rows.push({ name, ids: run.defects.length, problems: problemsOf(run) });
  }
  return rows;
}

const of = (rows, holds) => `${rows.filter(holds).length} of ${rows.length}`;
const named = (rows, holds) =>
  rows
    .filter(holds)
    .map(({ name }) => name)
    .join(", ") || "none";

async function alone(title, catalogue) {
  const rows = await measure(catalogue.map(({ name }) => name));
  const isLedRightly = ({ problems }, index) =>
    problems.some(({ lead }) => lead.invariant === catalogue[index].invariant);
  printTable(
    [title, ""],
    [
      ["reported as one problem", of(rows, ({ problems }) => problems.length === 1)],
      ["most problems for one fault", Math.max(...rows.map(({ problems }) => problems.length))],
      ["ids for the median fault", median(rows.map(({ ids }) => ids))],
      ["a problem is led by the fault's own invariant", of(rows, isLedRightly)],
    ],
  );
  console.log(`Not one problem: ${named(rows, ({ problems }) => problems.length !== 1)}.\n`);
}

async function problems() {
  await alone("faults", faults);
  const pairs = faultPairs(faults, PAIRS, 1000 + SEED, unrelatedIn(faultGroups));
  const rows = await measure(pairs.map((pair) => pair.join("+")));
  printTable(
    ["pairs of unrelated faults", ""],
    [
      ["reported as two problems or more", of(rows, ({ problems }) => problems.length >= 2)],
      ["as exactly two", of(rows, ({ problems }) => problems.length === 2)],
    ],
  );
  console.log(`Fewer than two: ${named(rows, ({ problems }) => problems.length < 2)}.`);
  console.log(
    `cambrian: ${problemsOf(await checked("cambrian"))
      .map(({ name }) => name)
      .join(", ")}.\n`,
  );
}

/** Whether the two routers answer any of a run's scenarios differently. */
function differ(first, second, seed) {
  const scenarioAt = randomScenarios(suiteOf(contractOf(first)), seed);
  const routes = [first, second].map((target) => builtIn(target).route);
  const answer = (route, scenario) => {
    try {
      return route(scenario);
    } catch (error) {
      return error.message;
    }
  };
  for (let index = 0; index < RUNS; index++) {
    if (!isDeepStrictEqual(...routes.map((route) => answer(route, scenarioAt(index))))) return true;
  }
  return false;
}

/** Any two faults, related or not, as two mistakes in one formula are the hardest to tell apart. */
async function waivers() {
  const rows = [];
  for (const [first, second] of faultPairs(faults, PAIRS, 2000 + SEED)) {
    const [one, both] = [`fault:${first}`, `fault:${first}+${second}`];
    const run = await checked(one);
    const cases = problemsOf(run).map((problem) => {
      const saved = { ...caseToWaive(problem, run), waiver: { reason: "known" } };
      return { file: problem.name, scenario: withDefaults(saved.scenario), saved };
    });
    const gate = async (target, seed) => outcomeOf(await checked(target, { cases, seed })).code;
    const row = { name: `${first}+${second}`, passes: [], fails: [] };
    for (const seed of [SEED, SEED + 1]) {
      row.passes.push((await gate(one, seed)) === 0);
      row.fails.push(differ(one, both, seed) ? (await gate(both, seed)) === 1 : undefined);
    }
    rows.push(row);
  }
  const failing = (at) =>
    of(
      rows.filter(({ fails }) => fails[at] !== undefined),
      ({ fails }) => fails[at],
    );
  printTable(
    ["with the first of two faults waived", "the same seed", "another seed"],
    [
      ["the gate passes", ...[0, 1].map((at) => of(rows, ({ passes }) => passes[at]))],
      ["it fails once the second changes a decision", failing(0), failing(1)],
    ],
  );
  console.log(`Red for nothing: ${named(rows, ({ passes }) => passes.includes(false))}.`);
  console.log(`Green over a new bug: ${named(rows, ({ fails }) => fails.includes(false))}.\n`);
}

export const problemParts = {
  problems,
  waivers,
  "contract-problems": () => alone("faults against own rules and options", contractFaults),
  "pool-problems": () => alone("timeline faults", poolFaults),
};
