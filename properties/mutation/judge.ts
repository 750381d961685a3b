// Stryker's only test: what a default `check` would try, up to the first failure.
import { DEFAULT_RUNS } from "../../src/engine/check.js";
import { router } from "../../src/engine/library/router.js";
import { hunt } from "../../test/support/hunt.js";

const TRIALS = {
  reference: { contract: "full", known: [] },
  // The replay has these defects before any mutation, so they cannot kill a mutant of it.
  auction: { contract: "auction,exploration", known: ["one-boot-per-step.wasted-boot.", "hard-gate.step-refused."] },
  market: { contract: "market,spelling", known: [] },
};

const [, , name] = process.argv;
const { contract, known } = TRIALS[name];
const isNew = ({ id }) => !known.some((start) => id.startsWith(start));
const counterexample = await hunt(router(name), contract, { runs: DEFAULT_RUNS }, isNew);
if (counterexample) {
  console.log(`${counterexample.id} after ${counterexample.runs} scenario(s)`);
  process.exitCode = 1;
}
