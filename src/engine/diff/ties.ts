import { parseContract, partOf, suiteOf } from "../../features/index.js";
import type { Suite } from "../../features/suite.js";
import { tieUnder } from "../../judge/candidates.js";
import { judge } from "../../judge/judge.js";
import type { Decision, Ranked } from "../../scenario/decision.js";
import type { Scenario } from "../../scenario/types.js";
import type { Answers, Pair } from "./pair.js";
import { picksAtRandom, picksByPlace } from "./tie-experiments.js";
import type { Way } from "./ways.js";

export const EVERY_FEATURE = suiteOf(parseContract("full"));

/** Whether two lawful decisions on one step differ only in how a tie, or a random pick, fell. */
export async function isTie(way: Way, index: number, answers: Answers, pair: Pair): Promise<boolean> {
  const [{ scenario }] = answers;
  const [a, b] = answers.map(({ decisions }) => decisions?.[index]) as [Decision, Decision];
  if (!way.followsTies) return false;
  const choices = ({ agent, ranking, attempts }: Decision): string => JSON.stringify([agent, ranking, attempts]);
  // If both chose the same agents, a differing reason or boot cannot come from a tie, unless one explored at random.
  if (choices(a) === choices(b) && ![a.reason, b.reason].includes("exploration")) return false;

  const suite = suiteOf(pair.contract);
  const picksWinner = suite.invariants.some((invariant) => invariant.picksWinner);
  const hasOwnFormula = suite.invariants.some(
    (invariant) => invariant.picksWinner && !EVERY_FEATURE.invariants.includes(invariant),
  );
  const explores = scenario.policy.exploration_rate > 0;
  // The reference's merit formula can show a tie only for routers that promise it, or that report how they ranked.
  const formulaApplies = picksWinner || explores || (a.ranking && b.ranking) || way.name !== "winner";
  if (
    formulaApplies &&
    answers.every(({ decisions }) => followsFormula(scenario, decisions, index, hasOwnFormula ? suite : EVERY_FEATURE))
  ) {
    return !weighsCostAgainstLatency(scenario, index, a, b);
  }
  if (
    a.ranking &&
    b.ranking &&
    !suite.invariants.some(({ fixesRanking }) => fixesRanking) &&
    ["winner", "ranking"].includes(way.name)
  )
    return tiedByOwnMerits(a, b, tieUnder(scenario.policy));
  if (a.agent === b.agent || a.agent === null || b.agent === null) return false;
  return (await picksByPlace(scenario, index, [a.agent, b.agent], pair)) || picksAtRandom(way, index, answers, pair);
}

/** Whether a decision is lawful under a contract that leaves only ties open. Two such decisions differ only by a tie. */
function followsFormula(scenario: Scenario, decisions: Decision[] | undefined, index: number, suite: Suite): boolean {
  const { views, failures } = judge(scenario, { decisions }, suite);
  return (
    views[index] !== undefined &&
    !failures.some(({ view, symptom }) => view === views[index] && partOf(symptom) !== "boot")
  );
}

/** A cheap choice between an agent with a known cost and one with only a latency. Contracts leave that open, but it is no tie. */
function weighsCostAgainstLatency(scenario: Scenario, index: number, a: Decision, b: Decision): boolean {
  const hasCost = ({ agent, attempts }: Decision): boolean =>
    Boolean(scenario.agents.find(({ id }) => id === (attempts?.[0]?.agent ?? agent))?.profile?.avg_cost_per_task);
  const members = ({ ranking }: Decision): string => JSON.stringify(ranking?.map(({ agent }) => agent).sort());
  const sameShortlist = !a.ranking || !b.ranking || members(a) === members(b);
  return isCheapChoice(scenario, index, a, b) && sameShortlist && hasCost(a) !== hasCost(b);
}

export function isCheapChoice({ steps, policy }: Scenario, index: number, a: Decision, b: Decision): boolean {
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

function tiedByOwnMerits(a: Decision, b: Decision, tie: number): boolean {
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
