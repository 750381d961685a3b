// Timelines beside a harness on `fc.commands`, and at size. We wrote that harness, the faults and the judge.

import { check, DEFAULT_RUNS } from "../../dist/engine/check.js";
import { withClient } from "../../dist/engine/client.js";
import { minimise } from "../../dist/engine/minimise/minimise.js";
import { parseContract, suiteOf } from "../../dist/features/index.js";
import { judge } from "../../dist/judge/judge.js";
import { builtIn } from "../../dist/routers/built-in.js";
import { poolFaults } from "../../dist/routers/faults/pool/index.js";
import { chosen, SEEDS } from "../any-contract.js";
import { median, printTable, race, times, whole } from "../figures.js";
import { runOn } from "../first-failure.js";
import { commandsCheck } from "./commands.js";
import { EVERY_KEY, usingEveryKey } from "./every-key.js";
import { keyFaults } from "./keys.js";
import { longTimeline } from "./long.js";
import { mixAlarms } from "./mixes.js";

const pool = parseContract("pool");
const everyKey = parseContract(EVERY_KEY);
const MISSED = Number.POSITIVE_INFINITY;

async function firstCatches(name, seed, isHopeless) {
  const { route, contract: written } = builtIn(`fault:${name}`);
  const { client, contract, examineAt } = runOn(route, written, seed);
  let own = 0;
  while (own < DEFAULT_RUNS && (await examineAt(own)).counterexamples.length === 0) own++;
  const other = isHopeless ? undefined : await commandsCheck(client.ask, contract, { seed, runs: DEFAULT_RUNS });
  return [own < DEFAULT_RUNS ? own + 1 : MISSED, other ?? MISSED];
}

async function power() {
  const rows = [];
  for (const { name } of chosen(poolFaults)) {
    const runs = [];
    // Once `fc.commands` has missed on most seeds, the rest can change neither of its figures.
    const isHopeless = () => runs.filter(([, other]) => other === MISSED).length > SEEDS / 2;
    for (let seed = 1; seed <= SEEDS; seed++) runs.push(await firstCatches(name, seed, isHopeless()));
    const sides = [0, 1].map((side) => runs.map((pair) => pair[side]));
    rows.push({ name, always: sides.map((all) => !all.includes(MISSED)), usual: sides.map(median) });
  }
  // A miss counts as the whole run, which flatters whoever missed.
  const capped = (row, side) => Math.min(row.usual[side], DEFAULT_RUNS);
  const hardest = (by) => rows.toSorted((a, b) => by(b) - by(a)).slice(0, 10);
  const total = (some) => [0, 1].map((side) => whole(some.reduce((sum, row) => sum + capped(row, side), 0)));
  const forEither = hardest((row) => Math.max(capped(row, 0), capped(row, 1)));
  printTable(
    [`${rows.length} faults`, "routecheck", "`fc.commands`"],
    [
      [
        `caught on ${SEEDS} seeds of ${SEEDS}`,
        ...[0, 1].map((side) => rows.filter(({ always }) => always[side]).length),
      ],
      [
        "timelines to the first catch: median fault",
        ...[0, 1].map((side) => whole(median(rows.map((row) => capped(row, side))))),
      ],
      ["the ten hardest for either, together", ...total(forEither)],
      ["the ten hardest for routecheck, together", ...total(hardest((row) => capped(row, 0)))],
    ],
  );
  const shown = (runs) => (runs === MISSED ? `over ${whole(DEFAULT_RUNS)}` : whole(runs));
  const listed = [...new Set([...forEither, ...hardest((row) => capped(row, 0))])];
  printTable(
    ["hardest faults", "routecheck", "`fc.commands`"],
    listed.map(({ name, usual }) => [`\`${name}\``, ...usual.map(shown)]),
  );
}

async function speed() {
  const [spec, runs] = [{ target: "bench/timelines/pool.mjs" }, Number(process.env.RUNS ?? 10_000)];
  const ours = async () => {
    if ((await check({ spec, contract: pool, runs })).defects.length > 0) throw new Error("The pool failed.");
  };
  const plain = async () => {
    if (await withClient({ spec, contract: pool }, ({ ask }) => commandsCheck(ask, pool, { seed: 1, runs })))
      throw new Error("The pool failed.");
  };
  const [own, other] = await race(3, ours, plain);
  printTable(
    ["timelines a second on a child process", "`fc.commands`", "ratio"],
    [[whole(runs / own), whole(runs / other), times(other / own)]],
  );
}

/** In milliseconds of processor time, the least of several rounds. */
async function leastTime(rounds, work) {
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < rounds; round++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

function judging(scenario, contract) {
  const answer = { decisions: builtIn("pool", contract).route(scenario) };
  return leastTime(3, () => {
    const { failures, story } = judge(scenario, answer, suiteOf(contract));
    if (story.states.length < scenario.events.length) throw new Error(`The pool failed: ${failures[0].seen}`);
  });
}

async function scale() {
  const rows = [];
  for (const [name, contract, fitted] of [
    ["`pool`", pool, (scenario) => scenario],
    ["every key", everyKey, usingEveryKey],
  ]) {
    const small = await judging(fitted(longTimeline(2000)), contract);
    const large = await judging(fitted(longTimeline(20_000)), contract);
    rows.push([name, `${whole(small)} ms`, `${whole(large)} ms`, times(large / small)]);
  }
  printTable(["contract", "judging 2,000 events of 200 agents", "20,000", "ratio"], rows);
}

async function costOfKeys() {
  const checking = (contract) =>
    leastTime(4, async () => {
      const { defects } = await check({ spec: { target: "pool" }, contract, runs: DEFAULT_RUNS, seed: 1, workers: 1 });
      if (defects.length > 0) throw new Error("The pool failed.");
    });
  const [few, all] = [await checking(pool), await checking(everyKey)];
  printTable(
    ["a default run of the built-in pool under `pool`", "with every key", "ratio"],
    [[`${whole(few)} ms`, `${whole(all)} ms`, times(all / few)]],
  );
}

/** Every fault of the `pool` preset that the long timeline happens to show. */
async function minimising() {
  const scenario = longTimeline(10_000);
  const rows = [];
  for (const { name } of chosen(poolFaults)) {
    const { route, contract } = builtIn(`fault:${name}`);
    if (contract !== "pool") continue;
    const answer = await (async () => ({ decisions: route(scenario) }))().catch(() => undefined);
    const [failure] = answer ? judge(scenario, answer, suiteOf(pool)).failures : [];
    if (!failure) continue;
    const { defect } = await minimise(scenario, { spec: { target: `fault:${name}` }, contract: pool });
    rows.push([`\`${name}\``, failure.event + 1, defect.scenario.events.length, defect.calls]);
  }
  printTable(["minimise on 10,000 events and 200 agents", "first unlawful event", "events left", "calls"], rows);
}

export const timelineParts = {
  "timeline-power": power,
  "timeline-mixes": mixAlarms,
  "timeline-speed": speed,
  "timeline-scale": scale,
  "timeline-minimise": minimising,
  "key-faults": keyFaults,
  "key-speed": costOfKeys,
};
