import { examine, variantRota } from "../../src/engine/examine.js";
import { parseContract, suiteOf } from "../../src/features/index.js";
import { randomScenarios } from "../../src/generate/scenario.js";
import { inProcessTarget } from "../../src/targets/in-process.js";

/**
 * Yields each failure that `check` would meet, with `runs`, the scenarios that it took. Nothing is shrunk or confirmed,
 * so it is quick, and a leak shows as whatever it breaks.
 */
export async function* counterexamplesOn(route, contractName, { runs, seed = 1, scenarioAt = undefined }) {
  const contract = parseContract(contractName);
  const { ask } = inProcessTarget(() => route);
  const [at, variantsAt] = [scenarioAt ?? randomScenarios(suiteOf(contract), seed), variantRota(contract)];
  for (let index = 0; index < runs; index++) {
    const { counterexamples } = await examine(at(index), ask, contract, variantsAt(index));
    for (const counterexample of counterexamples) yield { ...counterexample, runs: index + 1 };
  }
}

/** The first failure that is `wanted`, if there is one. */
export async function hunt(route, contractName, extent, wanted = (_counterexample) => true) {
  for await (const counterexample of counterexamplesOn(route, contractName, extent))
    if (wanted(counterexample)) return counterexample;
}
