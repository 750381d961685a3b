// Whether a waiver lets lawful changes pass, and stops a second bug. RUNS, SEED and PAIRS (50) change the sample.
import { isDeepStrictEqual } from "node:util";
import { waiverFor, waiverText } from "../dist/report/waiver-file.js";
import { outcomeOf } from "../dist/result/outcome.js";
import { problemsOf } from "../dist/result/problems.js";
import { registerFaults } from "../dist/routers/built-in.js";
import { contractFaults } from "../dist/routers/faults/contract/index.js";
import { faults } from "../dist/routers/faults/index.js";
import { poolFaults } from "../dist/routers/faults/pool/index.js";
import { withDefaults } from "../dist/scenario/defaults.js";
import { faultPairs } from "../test/support/fault-pairs.js";
import { printTable } from "./figures.js";
import { checked, differ, named, of, SEED } from "./problems.js";

const PAIRS = Number(process.env.PAIRS ?? 50);

/** Lawful changes. Each reorders the candidates before a stable sort ranks them, so that only ties fall differently. */
const TIE_BREAKS = {
  last: (items) => items.toReversed(),
  "fewest-tags": (items) =>
    items.toSorted((a, b) => (a.agent ?? a).capabilities.length - (b.agent ?? b).capabilities.length),
};

registerFaults([
  ...faults,
  ...contractFaults,
  ...poolFaults,
  ...Object.entries(TIE_BREAKS).flatMap(([name, order]) => [
    { name, stages: (sound) => ({ rank: (scored, turn) => sound.rank(order(scored), turn) }) },
    {
      name: `pool-${name}`,
      contract: "pool",
      parts: (sound) => ({ rank: (agents, ...rest) => sound.rank(order(agents), ...rest) }),
      pool: (sound) => ({ draw: (agents, ...rest) => sound.draw(order(agents), ...rest) }),
    },
  ]),
]);

/** Waives the first fault, and tries the gate after each change. A trial is `undefined` where it does not apply. */
async function trials(first, second, prefix) {
  const [one, both] = [`fault:${first}`, `fault:${first}+${second}`];
  const run = await checked(one);
  const waivers = problemsOf(run).map(({ defects }) => waiverFor(defects, run, { reason: "known" }));
  // After an upgrade, other scenarios are drawn and the record of the waived run cannot be used.
  const upgraded = waivers.map(({ covers, ...saved }) => ({ ...saved, covers: { ...covers, record: undefined } }));
  const gate = (target, seed = SEED, kept = waivers) => {
    const cases = kept.map((saved) => ({ file: saved.id, scenario: withDefaults(saved.scenario), saved }));
    return checked(target, { cases, seed });
  };
  const isGreen = (result) =>
    outcomeOf(result).code !== 1 && result.cases.every(({ waiver }) => waiver.status === "active");
  const isRed = async (seed, kept) =>
    differ(one, both, seed) ? outcomeOf(await gate(both, seed, kept)).code === 1 : undefined;
  return {
    name: `${first}+${second}`,
    bytes: Math.max(0, ...waivers.map((saved) => Buffer.byteLength(waiverText(saved)))),
    "green when ties go to the last agent": isGreen(await gate(`${one}+${prefix}last`)),
    "green when ties go to the fewest tags": isGreen(await gate(`${one}+${prefix}fewest-tags`)),
    "green under another seed": isGreen(await gate(one, SEED + 1)),
    "red once the second changes a decision": await isRed(SEED),
    "the same, under another seed": await isRed(SEED + 1),
    "the same, after an upgrade": await isRed(SEED + 1, upgraded),
  };
}

/** The two faults may be related, as two mistakes in one formula are the hardest to tell apart. */
async function waivers(title, pairs, prefix = "") {
  const rows = [];
  for (const [first, second] of pairs) rows.push(await trials(first, second, prefix));
  const { name: _, bytes: __, ...questions } = rows[0];
  printTable(
    [title, "", "not"],
    Object.keys(questions).map((question) => {
      const tried = rows.filter((row) => row[question] !== undefined);
      return [question, of(tried, (row) => row[question]), named(tried, (row) => !row[question])];
    }),
  );
  console.log(`The largest waiver has ${Math.max(...rows.map(({ bytes }) => bytes))} bytes.\n`);
}

const ofReference = faults.filter(({ model }) => !model);
const sameInvariant = (first, second) => first.invariant === second.invariant;
const sameContract = (first, second) => isDeepStrictEqual(first.contract, second.contract);

export const waiverParts = {
  waivers: () => waivers("with the first of any two faults waived", faultPairs(ofReference, PAIRS, 2000 + SEED)),
  "alike-waivers": () =>
    waivers("of two that break one invariant", faultPairs(ofReference, PAIRS, 3000 + SEED, sameInvariant)),
  "pool-waivers": () => waivers("of two in a pool", faultPairs(poolFaults, PAIRS, 4000 + SEED, sameContract), "pool-"),
};
