import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import type { Defect, Suggestion } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { withLikelyParents } from "../../scenario/handoffs/topology.js";
import type { Budget } from "../budget.js";
import { type Ask, unlessStopped } from "../client.js";
import { examine } from "../examine.js";
import { contractWith, isLawful } from "./hints.js";

/** A trial is long enough for the defect to come this many times at its usual rate, so that its absence means something. */
const EXPECTED_IN_A_TRIAL = 8;
const TRIAL = { shortest: 50, longest: 120 };

interface Run {
  contract: Contract;
  ask: Ask;
  budget: Budget;
  runs: number;
}

/**
 * Another topology or control brings other fleets, so it seems to cure many a real bug just by leaving its scenarios out.
 * Such an option is kept only if the target is then seen to keep the contract that it makes.
 */
export async function withOptionsTried({ lawful_with: options = [], ...defect }: Defect, run: Run): Promise<Defect> {
  const { contract, runs } = run;
  const shrunk = { ...defect, scenario: withDefaults(defect.scenario) };
  const shapeOf = ({ handoffs }: Contract): string => `${handoffs?.topology} ${handoffs?.control}`;
  async function holdsUp(option: Suggestion): Promise<boolean | undefined> {
    // A user's own fleet is the same under every option.
    if (!contract.handoffs || isOwnApp(shrunk.scenario)) return true;
    const other = contractWith(option, shrunk, contract);
    if (shapeOf(other) === shapeOf(contract)) return true;
    const length = isLawful(shrunk, other) ? 0 : (EXPECTED_IN_A_TRIAL * runs) / defect.count;
    return (
      length <= TRIAL.longest && unlessStopped(keeps(other, defect.invariant, Math.max(length, TRIAL.shortest), run))
    );
  }
  const lawful_with: Suggestion[] = [];
  for (const option of options) {
    if (await holdsUp(option)) lawful_with.push(option);
    // A trial costs a slow framework many seconds, and reports suggest only the first option.
    if (contract.handoffs && lawful_with.length > 0) break;
  }
  return lawful_with.length > 0 ? { ...defect, lawful_with } : defect;
}

/** Whether the invariant holds under this contract, and the target shows all that it promises, such as a return. */
async function keeps(contract: Contract, invariant: string, length: number, { ask, budget }: Run): Promise<boolean> {
  const scenarioAt = randomScenarios(suiteOf(contract), 1);
  let unseen = suiteOf(contract).mustSee.filter(({ rare }) => !rare);
  for (let index = 0; index < length; index++) {
    const { judgement, counterexamples } = await examine(withLikelyParents(scenarioAt(index)), ask, contract);
    if (budget.isSpent() || counterexamples.some((found) => found.invariant === invariant)) return false;
    unseen = unseen.filter(({ seenIn }) => !seenIn(judgement));
  }
  return unseen.length === 0;
}
