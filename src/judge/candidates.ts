import type { Ranked } from "../scenario/decision.js";
import type { Agent, Policy } from "../scenario/types.js";

/** Scores this close are tied. */
export const TIE = 1e-9;

/** How close two merits must be to count as tied. The margin grows with the weights, as rounding errors do. */
export function tieUnder({ weights: { success, trust, latency, cost } }: Policy): number {
  return Math.max(TIE, 1e-11 * (Math.abs(success) + Math.abs(trust) + Math.abs(latency) + Math.abs(cost)));
}

export interface Scored {
  agent: Agent;
  merit: number;
}

/** The agents that a router should shortlist. If several tie for the last place, it may keep any of them. */
export interface Candidates {
  count: number;
  /** How close two of these merits must be to tie. */
  tie: number;
  /** Everyone who may be on it, best first. */
  possible: Scored[];
  /** Those who are on it however ties are broken. */
  certain: Scored[];
}

/**
 * Narrows the shortlist to the agents in the router's own `ranking`, if that is one lawful way to break a tie for the
 * last place.
 */
export function narrowedTo(ranking: Ranked[] | undefined, promised: Candidates): Candidates {
  if (!ranking || promised.possible.length === promised.count) return promised;
  const ranked = new Set(ranking.map(({ agent }) => agent));
  const isRanked = ({ agent }: Scored): boolean => ranked.has(agent.id);
  const kept = promised.possible.filter(isRanked);
  const lawful = kept.length === promised.count && promised.certain.every(isRanked);
  return lawful ? { ...promised, possible: kept, certain: kept } : promised;
}

/** The agents that share the best merit. */
export function leaders(scored: Scored[], tie: number): string[] {
  const best = scored.reduce((most, { merit }) => Math.max(most, merit), Number.NEGATIVE_INFINITY);
  return scored.filter(({ merit }) => merit >= best - tie).map(({ agent }) => agent.id);
}
