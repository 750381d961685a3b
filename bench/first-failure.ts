import { DEFAULT_RUNS } from "../dist/engine/check.js";
import { clientOf } from "../dist/engine/client.js";
import { examine, variantRota } from "../dist/engine/examine.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { inProcessTarget } from "../dist/targets/in-process.js";
import { twinOf } from "../dist/targets/twin.js";

/**
 * The scenarios of a run of `check` with this seed, each put to the router and judged when it is asked for. `startAgain`
 * gives the router as a second process would have it, for `repeatable`.
 */
export function runOn(route, written, seed, startAgain) {
  const contract = parseContract(written);
  const client = clientOf(
    inProcessTarget(() => route),
    undefined,
    contract,
    undefined,
    startAgain && twinOf(async () => inProcessTarget(startAgain)),
  );
  const [scenarioAt, variantsAt] = [randomScenarios(suiteOf(contract), seed), variantRota(contract)];
  return {
    client,
    contract,
    examineAt: (index) => examine(scenarioAt(index), client.ask, contract, variantsAt(index)),
  };
}

/** The first failure that a default run meets, and the scenarios that it took. */
export async function firstFailure(route, written, seed) {
  const { examineAt } = runOn(route, written, seed);
  for (let index = 0; index < DEFAULT_RUNS; index++) {
    const [found] = (await examineAt(index)).counterexamples;
    if (found) return { ...found, runs: index + 1 };
  }
}
