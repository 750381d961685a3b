import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import type { Defect, Suggestion } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { withLikelyParents } from "../../scenario/handoffs/topology.js";
import { confirm } from "../2-confirm/confirm.js";
import type { Budget } from "../budget.js";
import { type Ask, unlessStopped } from "../client.js";
import { examine } from "../examine.js";
import { contractWith, isLawful } from "./hints.js";

/** A defect must have come about this many times in a trial's length, or to miss it there shows nothing. */
const EXPECTED_IN_A_TRIAL = 8;
const MOST_IN_A_TRIAL = 120;

/**
 * A narrower topology makes no failure lawful: it only leaves its scenario out, and so it seems to cure many a real bug.
 * Such an option is kept only if the target is then seen to pass on scenarios of that topology.
 */
export async function withOptionsTried(
  { lawful_with: options = [], ...defect }: Defect,
  { contract, ask, budget, runs }: { contract: Contract; ask: Ask; budget: Budget; runs: number },
): Promise<Defect> {
  const length = Math.ceil((EXPECTED_IN_A_TRIAL * runs) / defect.count);
  const shrunk = { ...defect, scenario: withDefaults(defect.scenario) };
  async function holdsUp(option: Suggestion): Promise<boolean> {
    if (!contract.handoffs) return true;
    const narrower = contractWith(option, shrunk, contract);
    if (narrower.handoffs?.topology === contract.handoffs?.topology) return isLawful(shrunk, narrower);
    if (length > MOST_IN_A_TRIAL) return false;
    const scenarioAt = randomScenarios(suiteOf(narrower), 1);
    const passes = async (turn: number): Promise<boolean> => {
      const { counterexamples } = await examine(withLikelyParents(scenarioAt(turn)), ask, narrower);
      return !budget.isSpent() && counterexamples.every(({ invariant }) => invariant !== defect.invariant);
    };
    return (await unlessStopped(confirm(passes, "always", { asks: MOST_IN_A_TRIAL / 2 + length / 2 })))?.shown === true;
  }
  const lawful_with: Suggestion[] = [];
  for (const option of options) if (await holdsUp(option)) lawful_with.push(option);
  return lawful_with.length > 0 ? { ...defect, lawful_with } : defect;
}
