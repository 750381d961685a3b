import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Failure } from "../../judge/failure.js";
import type { Scenario } from "../../scenario/types.js";
import { attribute } from "../4-cause/attribute.js";
import type { Ask } from "../client.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import { askAndJudge, examine } from "../examine.js";
import { confirm, type Effort } from "./confirm.js";
import { isSameOutage } from "./same-outage.js";

/** Tells whether a scenario shows the same defect: the same invariant, symptom and situation. */
export type Reproduce = (scenario: Scenario) => Promise<Counterexample | undefined>;

export function reproducer(sought: Counterexample, ask: Ask, contract: Contract): Reproduce {
  if (sought.change) {
    const variants = suiteOf(contract).variants.filter((variant) => variant.change === sought.change);
    return async (scenario) =>
      (await examine(scenario, ask, contract, variants)).counterexamples.find(({ id }) => id === sought.id);
  }
  // Seeking a cause costs calls, so it is done only for a failure that could be the one sought.
  return async (scenario) => {
    const judgement = await askAndJudge(scenario, ask, contract);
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
    const judgement = await askAndJudge(scenario, ask, contract);
    const failure = judgement.failures.find((found) => looksLike(found, sought));
    return failure && counterexampleOf(failure, judgement);
  };
}

/** For a router that answers at random: a scenario counts if it fails ever, or always, when it is asked several times. */
export function repeating(reproduce: Reproduce, question: "ever" | "always", effort?: Effort): Reproduce {
  return async (scenario) => (await confirm(() => reproduce(scenario), question, effort)).shown;
}

function looksLike({ symptom, situation }: Failure, sought: Counterexample): boolean {
  return symptom === sought.symptom && situation === sought.situation;
}
