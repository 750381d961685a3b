import type { Decision } from "../scenario/decision.js";

const SAME = 1e-9;

/**
 * The chosen agent, and those that the router itself puts level with it on what decided: bid, price or merit.
 * Only a name or an arrival time parted them, so they share the win.
 */
export function winnersOf(decision: Decision): string[] {
  const { agent } = decision;
  if (agent === null) return [];
  const figures = new Map(decidingFigures(decision));
  const own = figures.get(agent);
  if (own === undefined || [...figures.values()].some((figure) => figure > own + SAME)) return [agent];
  return [...figures].filter(([, figure]) => figure >= own - SAME).map(([id]) => id);
}

/** Higher is better. */
function decidingFigures({ bids, offers, ranking = [], reason }: Decision): [string, number][] {
  if (reason === "exploration" || reason === "cheapest-competent") return [];
  if (bids) return bids.map(({ agent, confidence }) => [agent, confidence]);
  if (offers) return offers.filter(({ rejected }) => rejected.length === 0).map(({ agent, price }) => [agent, -price]);
  return reason === "highest-bid" || reason === "lowest-price" ? [] : ranking.map(({ agent, merit }) => [agent, merit]);
}
