// Routers and faults under map contracts and timelines. We wrote them as well as the judge, though from the rules alone.
import { nameOf } from "../dist/contract/contract.js";
import { DEFAULT_RUNS } from "../dist/engine/check.js";
import { count, emptyTally } from "../dist/engine/tally.js";
import { builtIn } from "../dist/routers/built-in.js";
import { contractFaults } from "../dist/routers/faults/contract/index.js";
import { poolFaults } from "../dist/routers/faults/pool/index.js";
import { builtInContractRouters, builtInPoolRouters } from "../test/support/routers/built-in.js";
import { soundContractRouters } from "../test/support/routers/contracts/index.js";
import { soundTimelineRouters } from "../test/support/routers/timelines/index.js";
import { sound as blindPools } from "./blind/pools/index.js";
import { onCopies } from "./blind.js";
import { median, printTable, whole } from "./figures.js";
import { firstDefect } from "./first-defect.js";
import { runOn } from "./first-failure.js";

export const SEEDS = Number(process.env.SEEDS ?? 30);
/** SCALE=0.01 runs a hundredth of the sound routers' scenarios. */
const SCALE = Number(process.env.SCALE ?? 1);
/** ONLY=leak,smooth keeps the faults and routers whose names hold one of those words. */
export const chosen = (all) =>
  all.filter(({ name }) => (process.env.ONLY ?? "").split(",").some((word) => name.includes(word)));

/** The first failure under the fault's own invariant, shrunk, and the scenarios that it took. */
export async function firstCatch({ name, invariant }, seed, isShrunk = true) {
  const { route, contract: written } = builtIn(`fault:${name}`);
  const { client, contract, examineAt } = runOn(route, written, seed, () => builtIn(`fault:${name}`).route);
  for (let index = 0; index < DEFAULT_RUNS; index++) {
    const examination = await examineAt(index);
    const found = examination.counterexamples.find((counterexample) => counterexample.invariant === invariant);
    if (!found) continue;
    if (!isShrunk) return { runs: index + 1 };
    const tally = emptyTally();
    count(tally, { ...examination, counterexamples: [found] }, index);
    const defect = await firstDefect(tally.firstSeen.values(), client, contract);
    return { runs: index + 1, scenario: defect.scenario };
  }
}

async function catches(faults, unit) {
  const measured = [];
  for (const fault of chosen(faults)) {
    const caught = [];
    for (let seed = 1; seed <= SEEDS; seed++) caught.push(await firstCatch(fault, seed));
    const runs = caught.map((one) => one?.runs ?? Number.POSITIVE_INFINITY);
    const sizes = caught.flatMap((one) => (one ? (one.scenario[unit] ?? one.scenario.steps ?? []).length : []));
    measured.push({ name: fault.name, seeds: sizes.length, runs: median(runs), worst: Math.max(...runs), sizes });
  }
  const shown = (runs) => (runs > DEFAULT_RUNS ? `over ${whole(DEFAULT_RUNS)}` : whole(runs));
  const ranked = measured.toSorted((a, b) => b.worst - a.worst || a.seeds - b.seeds);
  const size = ({ sizes }) => median(sizes) ?? 0;
  printTable(
    [
      "faults",
      `caught under the right name on ${SEEDS} seeds of ${SEEDS}`,
      "scenarios to the first catch: median fault",
      `${unit} in a shrunk case: median`,
    ],
    [
      [
        measured.length,
        measured.filter(({ seeds }) => seeds === SEEDS).length,
        shown(median(measured.map(({ runs }) => runs))),
        median(measured.flatMap(({ sizes }) => sizes)),
      ],
    ],
  );
  printTable(
    ["hardest faults", "seeds", "scenarios to the first catch: median", "worst", `${unit}: median`],
    ranked
      .filter(({ seeds }, at) => at < 10 || seeds < SEEDS)
      .map((one) => [`\`${one.name}\``, one.seeds, shown(one.runs), shown(one.worst), size(one)]),
  );
  const largest = measured.toSorted((a, b) => size(b) - size(a)).slice(0, 10);
  console.log(`Most ${unit}: ${largest.map((one) => `${one.name} ${size(one)}`).join(", ")}.\n`);
}

/** One row of the table: each router gets `each` scenarios. */
async function alarmsOn(label, routers, each) {
  const runs = Math.ceil(each * SCALE);
  let alarms = 0;
  for (const [seed, { name, route, contract }] of chosen(routers).entries()) {
    const { examineAt } = runOn(route, contract, 1000 + seed);
    const seen = new Set();
    for (let index = 0; index < runs; index++) {
      const [found] = (await examineAt(index)).counterexamples;
      if (!found) continue;
      alarms++;
      if (!seen.has(found.id)) console.log(`${name} under ${nameOf(contract)}: ${found.id}: ${found.message}`);
      seen.add(found.id);
    }
  }
  return [label, chosen(routers).length, whole(runs * chosen(routers).length), alarms];
}

const ALARMS = ["sound routers", "pairs of router and contract", "scenarios", "false alarms"];

export const anyContractParts = {
  "contract-faults": () => catches(contractFaults, "agents"),
  "pool-faults": () => catches(poolFaults, "events"),
  "contract-alarms": async () =>
    printTable(ALARMS, [
      await alarmsOn("test routers", soundContractRouters, 200_000),
      await alarmsOn("the built-in `contract`", builtInContractRouters, 5000),
    ]),
  "pool-alarms": async () =>
    printTable(ALARMS, [
      await alarmsOn("test routers", soundTimelineRouters, 500_000 / soundTimelineRouters.length),
      await alarmsOn("the built-in `pool`", builtInPoolRouters, 5000),
      await alarmsOn(
        "written from the manual alone",
        blindPools.map(({ name, contract, create }) => ({
          name: `blind/${name}`,
          contract,
          route: onCopies(create()),
        })),
        20_000,
      ),
    ]),
};
