import type { Agent } from "../scenario/types.js";

const FLAT_BID = 0.5;

/** An agent's bid. It travelled as a float32, so 0.7 falls just short of a minimum of 0.7. */
export function propose({ bid }: Pick<Agent, "bid">, query: string): number {
  if (!bid) return FLAT_BID;
  const text = query.toLowerCase();
  const rule = bid.rules.find(({ keywords }) => keywords.some((keyword) => text.includes(keyword)));
  return Math.fround(rule?.confidence ?? bid.otherwise);
}
