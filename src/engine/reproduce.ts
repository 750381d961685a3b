import type { Failure } from "../invariants/failure.js";
import { judge } from "../invariants/judge.js";
import type { Contract } from "../scenario/contract.js";
import type { Scenario } from "../scenario/types.js";
import { attribute } from "./attribute.js";
import { comparisonsFor, examine } from "./examine.js";
import type { Ask } from "./line.js";
import { isSameOutage } from "./same-outage.js";
import { type Strike, strikeOf } from "./strike.js";

/** Tells whether a scenario shows the same defect: the same invariant, symptom and situation. */
export type Reproduce = (scenario: Scenario) => Promise<Strike | undefined>;

export function reproducer(sought: Strike, ask: Ask, contract: Contract): Reproduce {
  if (sought.change) {
    const comparisons = comparisonsFor(contract).filter(({ variant }) => variant.change === sought.change);
    return async (scenario) =>
      (await examine(scenario, ask, contract, comparisons)).strikes.find(({ id }) => id === sought.id);
  }
  // Counterfactuals cost calls, so they are spent only on a failure that could be the one.
  return async (scenario) => {
    const judgement = judge(scenario, await ask(scenario), contract);
    for (const failure of judgement.failures.filter((found) => looksLike(found, sought))) {
      const own = await attribute(failure, ask);
      const strike = strikeOf(own, judgement);
      if (strike.invariant === sought.invariant && isSameOutage(strike, sought)) return strike;
    }
    return undefined;
  };
}

/** In one call: whether a scenario shows the same symptom in the same situation, whatever the cause. */
export function roughReproducer(sought: Strike, ask: Ask, contract: Contract): Reproduce {
  return async (scenario) => {
    const judgement = judge(scenario, await ask(scenario), contract);
    const failure = judgement.failures.find((found) => looksLike(found, sought));
    return failure && strikeOf(failure, judgement);
  };
}

function looksLike({ symptom, situation }: Failure, sought: Strike): boolean {
  return symptom === sought.symptom && situation === sought.situation;
}
