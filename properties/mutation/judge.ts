// Stryker's only test: what a default `check` would try, up to the first failure.
import { DEFAULT_RUNS } from "../../src/engine/check.js";
import { builtIn } from "../../src/routers/built-in.js";
import { hunt } from "../../test/support/hunt.js";

const [, , name = "reference"] = process.argv;
/** The replay breaks these before any mutation, so they cannot kill a mutant of it. */
const broken = name === "auction" ? ["one-boot-per-step", "hard-gate"] : [];

const { route, contract } = builtIn(name);
const strike = await hunt(route, contract, { runs: DEFAULT_RUNS }, ({ invariant }) => !broken.includes(invariant));
if (strike) {
  console.log(`${strike.id} after ${strike.runs} scenario(s)`);
  process.exitCode = 1;
}
