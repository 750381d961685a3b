import type { Agent } from "../../scenario/types.js";
import type { Candidate, Turn } from "./turn.js";

/** The sort is stable, so equal merits stay in order of id. */
export function rank(scored: Candidate[], { policy }: Turn): Candidate[] {
  const ranking = scored.toSorted((a, b) => b.merit - a.merit);
  return policy.max_candidates > 0 ? ranking.slice(0, policy.max_candidates) : ranking;
}

/** From the eligible agents to the candidates: filter, score, rank. */
export function shortlist(eligible: Agent[], tags: string[], turn: Turn): Candidate[] {
  const { stages } = turn;
  const scored = stages.filter(eligible, turn).map((agent) => ({ agent, merit: stages.merit(agent, tags, turn) }));
  return stages.rank(scored, turn);
}
