import { TIE } from "../../invariants/expect/candidates.js";
import { judge } from "../../invariants/judge.js";
import { withoutSoftSignals } from "../../invariants/rules/hard-gate.js";
import { partOf } from "../../invariants/symptoms.js";
import { type Contract, parseContract } from "../../scenario/contract.js";
import type { Decision } from "../../scenario/decision.js";
import type { Scenario } from "../../scenario/types.js";
import { type Answers, askBoth, type Pair } from "./pair.js";
import type { Way } from "./ways.js";

const EVERY_FEATURE = parseContract("full");

/** Whether two decisions on one step differ only in how a tie, or a random pick, fell. */
export async function isTie(way: Way, index: number, answers: Answers, pair: Pair): Promise<boolean> {
  const [{ scenario }] = answers;
  const [a, b] = answers.map(({ decisions }) => decisions?.[index]) as [Decision, Decision];
  if (!way.followsTies) return false;
  const contract = pair.contract.bids || pair.contract.prices ? pair.contract : EVERY_FEATURE;
  const sameChoices =
    JSON.stringify([a.agent, a.ranking, a.attempts]) === JSON.stringify([b.agent, b.ranking, b.attempts]);
  // With nothing chosen differently, a reason or a boot differs in its own right, unless one router rolled a die.
  if (sameChoices && ![a.reason, b.reason].includes("exploration")) return false;
  if (answers.every(({ decisions }) => isLawful(scenario, decisions, index, contract)))
    return !weighsCostAgainstLatency(scenario, index, a, b);
  if (pair.contract.merit || (way.name !== "winner" && way.name !== "ranking")) return false;

  // Routers with a ranking of their own. They tie if their own merits say so.
  if (a.ranking && b.ranking) return tiedByOwnMerits(a, b);
  if (way.name !== "winner") return false;
  // Failing that, if each still picks the same agent once nothing sets the agents apart.
  const level = await askBoth(withoutSoftSignals({ scenario, contract: pair.contract, index }), pair);
  return level[0].decisions?.[index]?.agent === a.agent && level[1].decisions?.[index]?.agent === b.agent;
}

/** The full contract fixes everything but ties, so two lawful decisions can differ in nothing else. */
function isLawful(scenario: Scenario, decisions: Decision[] | undefined, index: number, contract: Contract): boolean {
  const { views, failures } = judge(scenario, { decisions }, contract);
  return (
    views[index] !== undefined &&
    !failures.some(({ view, symptom }) => view === views[index] && partOf(symptom) !== "boot")
  );
}

/** The one exception: the contract leaves it open, and it is a real choice. */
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

function tiedByOwnMerits(a: Decision, b: Decision): boolean {
  const [first = [], second = []] = [a.ranking, b.ranking];
  const close = (x?: number, y?: number): boolean => x !== undefined && y !== undefined && Math.abs(x - y) <= TIE;
  const meritOf = (id: string | null, ranking: typeof first): number | undefined =>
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
