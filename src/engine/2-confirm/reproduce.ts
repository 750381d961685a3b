import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Failure } from "../../judge/failure.js";
import { judge } from "../../judge/judge.js";
import type { Scenario } from "../../scenario/types.js";
import { attribute } from "../4-cause/attribute.js";
import type { Ask } from "../client.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import { examine } from "../examine.js";
import { isSameOutage } from "./same-outage.js";

/** Tells whether a scenario shows the same defect: the same invariant, symptom and situation. */
export type Reproduce = (scenario: Scenario) => Promise<Counterexample | undefined>;

export function reproducer(sought: Counterexample, ask: Ask, contract: Contract): Reproduce {
  if (sought.change) {
    const variants = suiteOf(contract).variants.filter((variant) => variant.change === sought.change);
    return async (scenario) =>
      (await examine(scenario, ask, contract, variants)).counterexamples.find(({ id }) => id === sought.id);
  }
  // Counterfactuals cost calls, so they are spent only on a failure that could be the one.
  return async (scenario) => {
    const judgement = judge(scenario, await ask(scenario), suiteOf(contract));
    for (const failure of judgement.failures.filter((found) => looksLike(found, sought))) {
      const own = await attribute(failure, ask);
      const counterexample = counterexampleOf(own, judgement);
      if (counterexample.invariant === sought.invariant && isSameOutage(counterexample, sought)) return counterexample;
    }
    return undefined;
  };
}

/** In one call: whether a scenario shows the same symptom in the same situation, whatever the cause. */
export function roughReproducer(sought: Counterexample, ask: Ask, contract: Contract): Reproduce {
  return async (scenario) => {
    const judgement = judge(scenario, await ask(scenario), suiteOf(contract));
    const failure = judgement.failures.find((found) => looksLike(found, sought));
    return failure && counterexampleOf(failure, judgement);
  };
}

function looksLike({ symptom, situation }: Failure, sought: Counterexample): boolean {
  return symptom === sought.symptom && situation === sought.situation;
}
