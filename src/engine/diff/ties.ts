import { partOf, suiteOf } from "../../features/index.js";
import type { Suite } from "../../features/suite.js";
import { tieUnder } from "../../judge/candidates.js";
import { type Judgement, judge } from "../../judge/judge.js";
import type { Decision, Ranked } from "../../scenario/decision.js";
import { renameAgents } from "../../scenario/rename.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { EVERY_FEATURE } from "./lawful.js";
import { type Answers, askBoth, type Pair, picksAtRandom } from "./pair.js";
import type { Way } from "./ways.js";

/** One step of a plan on which the two routers differ. */
export interface StepDifference {
  way: Way;
  index: number;
  scenario: Scenario;
  answers: Answers;
  /** The target's decision on the step, and the other router's. */
  a: Decision;
  b: Decision;
}

/**
 * Whether two lawful decisions differ only in how a tie, or a random pick, fell. The best evidence that there is decides:
 * a ranking formula that both routers keep, then the scores that they report, and last an experiment on them.
 */
export async function isTie(difference: StepDifference, pair: Pair): Promise<boolean> {
  const { way, a, b, scenario } = difference;
  if (!way.followsTies) return false;
  const choices = ({ agent, ranking, attempts }: Decision): string => JSON.stringify([agent, ranking, attempts]);
  // If both chose the same agents, a differing reason or boot cannot come from a tie, unless one explored at random.
  if (choices(a) === choices(b) && ![a.reason, b.reason].includes("exploration")) return false;

  const suite = suiteOf(pair.contract);
  if (bothKeepTheFormula(difference, suite)) return !weighsCostAgainstLatency(difference);
  const rankFreely = !suite.invariants.some(({ fixesRanking }) => fixesRanking);
  if (a.ranking && b.ranking && rankFreely && ["winner", "ranking"].includes(way.name))
    return tiedByOwnScores(a, b, tieUnder(scenario.policy));
  if (a.agent === b.agent || a.agent === null || b.agent === null) return false;
  return (await picksByPlace(difference, [a.agent, b.agent], pair)) || comesByChance(difference, pair);
}

export function comesByChance({ way, index, answers }: StepDifference, pair: Pair): Promise<boolean> {
  return picksAtRandom(({ decisions }) => decisions?.[index] && way.describe(decisions[index]), answers, pair);
}

/** A ranking formula leaves only ties open, so two decisions that it allows differ only by a tie. */
function bothKeepTheFormula({ way, index, scenario, answers, a, b }: StepDifference, suite: Suite): boolean {
  const promised = suite.invariants.filter(({ picksWinner }) => picksWinner);
  // A router that promises no formula, and reports nothing but its winner, may agree with ours by accident.
  const showsItsWorking = scenario.policy.exploration_rate > 0 || (a.ranking && b.ranking) || way.name !== "winner";
  if (promised.length === 0 && !showsItsWorking) return false;
  const formula = promised.every((invariant) => EVERY_FEATURE.invariants.includes(invariant)) ? EVERY_FEATURE : suite;
  return answers.every(({ decisions }: Judgement) => {
    const { views, failures } = judge(scenario, { decisions }, formula);
    return views[index] && !failures.some(({ view, symptom }) => view === views[index] && partOf(symptom) !== "boot");
  });
}

/** A cheap choice between an agent with a known cost and one with only a latency. Contracts leave that open, but it is no tie. */
function weighsCostAgainstLatency(difference: StepDifference): boolean {
  const { scenario, a, b } = difference;
  const hasCost = ({ agent, attempts }: Decision): boolean =>
    Boolean(scenario.agents.find(({ id }) => id === (attempts?.[0]?.agent ?? agent))?.profile?.avg_cost_per_task);
  const members = ({ ranking }: Decision): string => JSON.stringify(ranking?.map(({ agent }) => agent).sort());
  const sameShortlist = !a.ranking || !b.ranking || members(a) === members(b);
  return isCheapChoice(difference) && sameShortlist && hasCost(a) !== hasCost(b);
}

export function isCheapChoice({ scenario: { steps, policy }, index, a, b }: StepDifference): boolean {
  const reasons = [a.reason, b.reason].filter((reason) => reason !== undefined);
  if (reasons.length > 0) return reasons.includes("cheapest-competent") && !reasons.includes("exploration");
  const step = steps[index];
  return Boolean(
    step?.checkpoint_after &&
      step.max_energy > 0 &&
      step.max_energy <= policy.cheap_energy_max &&
      policy.exploration_rate === 0,
  );
}

/** Both rankings give each agent the same score, and the two winners' scores are within `tie` of each other. */
function tiedByOwnScores(a: Decision, b: Decision, tie: number): boolean {
  const [first = [], second = []] = [a.ranking, b.ranking];
  const close = (x?: number, y?: number): boolean => x !== undefined && y !== undefined && Math.abs(x - y) <= tie;
  const meritOf = (id: string | null, ranking: Ranked[]): number | undefined =>
    ranking.find(({ agent }) => agent === id)?.merit;
  return (
    first.length === second.length &&
    first.every(
      ({ agent, merit }, at) =>
        close(merit, second[at]?.merit) && close(merit, meritOf(agent, second) ?? first.at(-1)?.merit),
    ) &&
    close(meritOf(a.agent, first), meritOf(b.agent, second))
  );
}

/**
 * The two winners exchange everything but their ids and their places in the fleet. A router that prefers an agent follows
 * it to its new id, and one that saw a tie keeps its pick. If the exchange cannot be played, as with a given fleet, nothing
 * shows that it is more than a tie.
 */
async function picksByPlace(
  { scenario, index }: StepDifference,
  winners: [string, string],
  pair: Pair,
): Promise<boolean> {
  const [x, y] = winners;
  const renamed = renameAgents(scenario, (id) => (id === x ? y : id === y ? x : id));
  const byId = new Map(renamed.agents.map((agent) => [agent.id, agent]));
  const answers = await askBoth({ ...renamed, agents: scenario.agents.map(({ id }) => byId.get(id) as Agent) }, pair);
  return answers.every(({ decisions, unplayable }, side) => unplayable || decisions?.[index]?.agent === winners[side]);
}
