import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Judgement } from "../../judge/judge.js";
import { judge } from "../../judge/judge.js";
import type { Scenario } from "../../scenario/types.js";
import type { Budget } from "../budget.js";
import type { Ask } from "../client.js";

/** Two routers, the target first, and the contract that their scenarios obey. */
export interface Pair {
  asks: [Ask, Ask];
  contract: Contract;
  budget?: Budget;
  /** A tie that each router always breaks its own way counts as a difference. */
  strict?: boolean;
  /** On how many steps both routers picked the same when asked again. It is minus infinity once either has picked differently. */
  steady?: number;
}

export type Answers = [Judgement, Judgement];

export async function askBoth(scenario: Scenario, { asks: [first, second], contract }: Pair): Promise<Answers> {
  const [a, b] = await Promise.all([first(scenario), second(scenario)]);
  return [judge(scenario, a, suiteOf(contract)), judge(scenario, b, suiteOf(contract))];
}

/** Whether either router has been seen to decide one step in two ways. */
export function isRandom({ steady = 0 }: Pair): boolean {
  return steady < 0;
}
