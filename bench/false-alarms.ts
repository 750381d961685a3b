import { examine, variantRota } from "../dist/engine/examine.js";
import { parseContract, suiteOf } from "../dist/features/index.js";
import { randomScenarios } from "../dist/generate/scenario.js";
import { correctRouters } from "../test/support/routers/index.js";
import { printTable, whole } from "./figures.js";

const TOTAL = 1_000_000;

/** The scenarios are shared equally among routers that are right in different ways. */
export async function falseAlarms() {
  const runs = Math.ceil(TOTAL / correctRouters.length);
  let alarms = 0;
  for (const [seed, { name, route, contract: promised }] of correctRouters.entries()) {
    const contract = parseContract(promised);
    const [scenarioAt, variantsAt] = [randomScenarios(suiteOf(contract), 1000 + seed), variantRota(contract)];
    const ask = async (scenario) => ({ decisions: route(scenario) });
    for (let index = 0; index < runs; index++) {
      const [counterexample] = (await examine(scenarioAt(index), ask, contract, variantsAt(index))).counterexamples;
      if (counterexample && ++alarms <= 5)
        console.log(`${name} under ${promised}: ${counterexample.id}: ${counterexample.message}`);
    }
  }
  printTable(
    ["pairs of correct router and contract", "scenarios", "false alarms"],
    [[correctRouters.length, whole(runs * correctRouters.length), alarms]],
  );
}
