import type { Profile } from "../../scenario/types.js";
import type { Candidate, Pick, Turn } from "./turn.js";

export function select(ranking: Candidate[], turn: Turn): Pick | undefined {
  const [top] = ranking;
  if (!top) return undefined;
  if (ranking.length === 1) return { chosen: top, reason: "sole-candidate" };

  const explored = explore(ranking, turn);
  if (explored) return { chosen: explored, reason: "exploration" };

  const competent = ranking.filter(({ merit }) => merit >= turn.policy.merit_floor);
  const thrifty = isCheapAndChecked(turn) && turn.stages.cheapest(competent, turn);
  return thrifty ? { chosen: thrifty, reason: "cheapest-competent" } : { chosen: top, reason: "argmax-merit" };
}

export function explore(ranking: Candidate[], { policy, random }: Turn): Candidate | undefined {
  return random() < policy.exploration_rate ? ranking[Math.floor(random() * ranking.length)] : undefined;
}

function isCheapAndChecked({ step, policy }: Turn): boolean {
  return step.checkpoint_after && step.max_energy > 0 && step.max_energy <= policy.cheap_energy_max;
}

/** Money and milliseconds are never compared, and 0 means that there is no figure. */
export function cheapest(competent: Candidate[]): Candidate | undefined {
  return (
    lowest(competent, (profile) => profile.avg_cost_per_task || undefined) ??
    lowest(competent, (profile) => profile.latency_ms || undefined)
  );
}

/** The candidate with the lowest figure; among equals, the better ranked. */
export function lowest(
  candidates: Candidate[],
  figureOf: (profile: Profile) => number | undefined,
): Candidate | undefined {
  let best: Candidate | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const figure = candidate.agent.profile && figureOf(candidate.agent.profile);
    if (figure !== undefined && figure < least) [best, least] = [candidate, figure];
  }
  return best;
}
