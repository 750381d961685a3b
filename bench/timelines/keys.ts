// The keys that `pool` lacks: how well their faults are caught, and what they cost.
import { check, DEFAULT_RUNS } from "../../dist/engine/check.js";
import { parseContract } from "../../dist/features/index.js";
import { problemsOf } from "../../dist/result/problems.js";
import { builtIn } from "../../dist/routers/built-in.js";
import { poolFaults } from "../../dist/routers/faults/pool/index.js";
import { chosen, firstCatch, SEEDS } from "../any-contract.js";
import { median, printTable, whole } from "../figures.js";
import { firstFailure } from "../first-failure.js";
import { goesBeyondPool, withEveryKey } from "./every-key.js";

const SHRUNK_SEEDS = 3;
const RUNS = Number(process.env.RUNS ?? DEFAULT_RUNS);
const MISSED = Number.POSITIVE_INFINITY;
const worst = (runs) =>
  runs.includes(MISSED) ? `missed on ${runs.filter((one) => one === MISSED).length}` : whole(Math.max(...runs));

async function measure(fault) {
  const target = `fault:${fault.name}`;
  const row = { name: fault.name, own: [], every: [], events: [] };
  const everyKey = withEveryKey(fault.contract);
  for (let seed = 1; seed <= SEEDS; seed++) {
    // Shrinking is most of the work, so it is done on a few seeds.
    const caught = await firstCatch(fault, seed, seed <= SHRUNK_SEEDS);
    row.own.push(caught?.runs ?? MISSED);
    if (caught?.scenario) row.events.push((caught.scenario.events ?? caught.scenario.steps).length);
    const { route } = builtIn(target, parseContract(everyKey));
    row.every.push((await firstFailure(route, everyKey, seed))?.runs ?? MISSED);
  }
  const run = await check({
    spec: { target },
    contract: parseContract(fault.contract),
    runs: RUNS,
    seed: 1,
    workers: 1,
  });
  return { ...row, problems: problemsOf(run).length };
}

function cellsOf({ name, own, every, events, problems }) {
  return [`\`${name}\``, worst(own), worst(every), median(events), problems];
}

export async function keyFaults() {
  const rows = [];
  for (const fault of chosen(poolFaults).filter(({ contract }) => goesBeyondPool(contract))) {
    rows.push(await measure(fault));
    console.error(cellsOf(rows.at(-1)).join(" "));
  }
  const always = (side) => rows.filter((row) => !row[side].includes(MISSED)).length;
  printTable(
    [`${rows.length} faults`, ""],
    [
      [`caught under the right name on ${SEEDS} seeds of ${SEEDS}`, always("own")],
      ["caught on as many with every other key in the contract", always("every")],
      [`events in the median case, on ${SHRUNK_SEEDS} seeds`, median(rows.flatMap(({ events }) => events))],
      ["faults whose median case has at most 5 events", rows.filter(({ events }) => median(events) <= 5).length],
      [
        `reported as one problem by ${whole(RUNS)} timelines of seed 1`,
        rows.filter(({ problems }) => problems === 1).length,
      ],
    ],
  );
  printTable(
    ["fault", "timelines to the first catch: worst", "with every key", "events: median", "problems"],
    rows.map(cellsOf),
  );
}
