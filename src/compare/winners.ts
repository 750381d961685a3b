import type { Decision } from "../scenario/decision.js";

const SAME = 1e-9;

/**
 * The chosen agent, and any others to which the router gives the same bid, price or merit. Such a tie is broken by name
 * or by who answered first, which says nothing of the router's accuracy, so the tied agents share the win.
 */
export function winnersOf(decision: Decision): string[] {
  const { agent } = decision;
  if (agent === null) return [];
  const figures = new Map(decidingFigures(decision));
  const own = figures.get(agent);
  if (own === undefined || [...figures.values()].some((figure) => figure > own + SAME)) return [agent];
  return [...figures].filter(([, figure]) => figure >= own - SAME).map(([id]) => id);
}

/** Each agent's figure for whatever decided, with higher better. Empty if the choice was not simply the best figure. */
function decidingFigures({ bids, offers, ranking = [], reason }: Decision): [string, number][] {
  if (reason === "exploration" || reason === "cheapest-competent") return [];
  if (bids) return bids.map(({ agent, confidence }) => [agent, confidence]);
  if (offers) return offers.filter(({ rejected }) => rejected.length === 0).map(({ agent, price }) => [agent, -price]);
  return reason === "highest-bid" || reason === "lowest-price" ? [] : ranking.map(({ agent, merit }) => [agent, merit]);
}
