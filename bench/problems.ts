// RUNS=1000 makes every part quicker, and SEED=2 draws other scenarios and other pairs.
import { isDeepStrictEqual } from "node:util";
import { check, DEFAULT_RUNS } from "../dist/engine/check.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { problemsOf } from "../dist/result/problems.js";
import { builtIn } from "../dist/routers/built-in.js";
import { contractFaults } from "../dist/routers/faults/contract/index.js";
import { faultGroups, faults } from "../dist/routers/faults/index.js";
import { poolFaults } from "../dist/routers/faults/pool/index.js";
import { faultPairs, unrelatedIn } from "../test/support/fault-pairs.js";
import { median, printTable } from "./figures.js";

const RUNS = Number(process.env.RUNS ?? DEFAULT_RUNS);
export const SEED = Number(process.env.SEED ?? 1);
const PAIRS = 50;

const contractOf = (target) => parseContract(builtIn(target).contract);
export const checked = (target, options = {}) =>
  check({ spec: { target }, contract: contractOf(target), runs: RUNS, seed: SEED, ...options });

/** The model of the auction breaks two promises with no fault in it, and those are not held against its faults. */
async function problemsOfModel(name) {
  const model = faults.find((fault) => fault.name === name)?.model;
  return model ? problemsOf(await checked(model)).map((problem) => problem.name) : [];
}

async function measure(names) {
  const rows = [];
  for (const name of names) {
    const [run, known] = [await checked(`fault:${name}`), await problemsOfModel(name)];
    const problems = problemsOf(run).filter((problem) => !known.includes(problem.name));
    rows.push({ name, ids: run.defects.length, problems });
  }
  return rows;
}

export const of = (rows, holds) => `${rows.filter(holds).length} of ${rows.length}`;
export const named = (rows, holds) =>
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

/** Whether the two routers answer any of a run's scenarios differently. */
export function differ(first, second, seed) {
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

async function problems() {
  await alone("faults", faults);
  // One fault may replace the very stage that the other is in, and then the router has only one bug.
  const bothShow = (first, second) =>
    [first, second].every(({ name }) => differ(`fault:${name}`, `fault:${first.name}+${second.name}`, SEED));
  const isUnrelated = unrelatedIn(faultGroups);
  const pairs = faultPairs(faults, PAIRS, 1000 + SEED, (...pair) => isUnrelated(...pair) && bothShow(...pair));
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

/** The name of each fault's first problem, under two seeds. */
async function names() {
  const rows = [];
  for (const { name } of faults) {
    const under = async (seed) => problemsOf(await checked(`fault:${name}`, { seed }))[0]?.name;
    rows.push({ name, isSame: (await under(SEED)) === (await under(SEED + 1)) });
  }
  printTable(["faults", ""], [["keep their name under the next seed", of(rows, ({ isSame }) => isSame)]]);
  console.log(`Renamed: ${named(rows, ({ isSame }) => !isSame)}.\n`);
}

export const problemParts = {
  problems,
  "problem-names": names,
  "contract-problems": () => alone("faults against own rules and options", contractFaults),
  "pool-problems": () => alone("timeline faults", poolFaults),
};
