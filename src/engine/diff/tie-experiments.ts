import { renameAgents } from "../../scenario/rename.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { ASKS, confirm } from "../2-confirm/confirm.js";
import { type Answers, askBoth, type Pair } from "./pair.js";
import type { Way } from "./ways.js";

/**
 * Whether both routers saw a tie between the two winners, for routers that do not say how they rank. The winners exchange
 * everything but their ids and their places in the list. A router that prefers an agent follows it, and one that saw a
 * tie keeps its pick. If the exchange cannot be played, as with a given fleet, nothing shows that it is more than a tie.
 */
export async function picksByPlace(
  scenario: Scenario,
  index: number,
  winners: [string, string],
  pair: Pair,
): Promise<boolean> {
  const [x, y] = winners;
  const renamed = renameAgents(scenario, (id) => (id === x ? y : id === y ? x : id));
  const byId = new Map(renamed.agents.map((agent) => [agent.id, agent]));
  const answers = await askBoth({ ...renamed, agents: scenario.agents.map(({ id }) => byId.get(id) as Agent) }, pair);
  return answers.every(({ decisions, unplayable }, side) => unplayable || decisions?.[index]?.agent === winners[side]);
}

/** Routers that have kept to their picks on this many steps are not tested for chance again. */
const ENOUGH_TO_TRUST = 10;

/** Whether either router decides this step otherwise when it is simply asked again. */
export function picksAtRandom(way: Way, index: number, answers: Answers, pair: Pair): Promise<boolean> {
  const picks = (both: Answers): string =>
    JSON.stringify(both.map(({ decisions }) => decisions?.[index] && way.describe(decisions[index])));
  return decidesAtRandom(picks, answers, pair);
}

export async function decidesAtRandom(
  picks: (both: Answers) => string,
  answers: Answers,
  pair: Pair,
): Promise<boolean> {
  if ((pair.steady ?? 0) >= ENOUGH_TO_TRUST) return false;
  const changes = async (): Promise<boolean> => picks(await askBoth(answers[0].scenario, pair)) !== picks(answers);
  const { shown = false } = await confirm(changes, "ever", {
    asks: ASKS.rate,
    budget: pair.budget?.part({ share: 0.1 }),
  });
  pair.steady = shown ? -Infinity : (pair.steady ?? 0) + 1;
  return shown;
}
