import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import { type Judgement, judge } from "../../judge/judge.js";
import type { Scenario } from "../../scenario/types.js";
import { ASKS, confirm } from "../2-confirm/confirm.js";
import type { Budget } from "../budget.js";
import type { Ask } from "../client.js";

/** Two routers, the target first, and what the run has learnt of them so far. */
export interface Pair {
  asks: [Ask, Ask];
  contract: Contract;
  budget?: Budget;
  /** A tie that each router always breaks its own way counts as a difference. */
  strict?: boolean;
  /** Either router has been seen to decide one step in two ways. */
  isRandom?: boolean;
  /** How many times both routers kept to their picks when they were asked again. */
  timesSteady?: number;
}

export type Answers = [Judgement, Judgement];

export async function askBoth(scenario: Scenario, { asks: [first, second], contract }: Pair): Promise<Answers> {
  const [a, b] = await Promise.all([first(scenario), second(scenario)]);
  return [judge(scenario, a, suiteOf(contract)), judge(scenario, b, suiteOf(contract))];
}

/** Asking again is slow, so routers that have been steady this often, and never random, are trusted to stay so. */
const ENOUGH_TO_TRUST = 10;

/** Whether the part of an answer that `pick` takes out changes, for either router, when it is simply asked again. */
export async function picksAtRandom(
  pick: (answer: Judgement) => unknown,
  answers: Answers,
  pair: Pair,
): Promise<boolean> {
  if (!pair.isRandom && (pair.timesSteady ?? 0) >= ENOUGH_TO_TRUST) return false;
  const picks = (both: Answers): string => JSON.stringify(both.map(pick));
  const changes = async (): Promise<boolean> => picks(await askBoth(answers[0].scenario, pair)) !== picks(answers);
  const { shown = false } = await confirm(changes, "ever", {
    asks: ASKS.rate,
    budget: pair.budget?.part({ share: 0.1 }),
  });
  if (shown) pair.isRandom = true;
  else pair.timesSteady = (pair.timesSteady ?? 0) + 1;
  return shown;
}
