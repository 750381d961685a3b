import type { Bid, Decision, Router } from "../scenario/decision.js";
import { byBytes } from "../scenario/order.js";
import type { Agent } from "../scenario/types.js";
import { cambrianStages } from "./cambrian.js";
import { keepSimilar } from "./stages/filter.js";
import { shortlist } from "./stages/rank.js";
import { explore } from "./stages/select.js";
import { asRanking, type Stages, type Turn } from "./stages/turn.js";
import { turnsOf } from "./turns.js";

const FLAT_BID = 0.5;

export const auctionStages: Stages = { ...cambrianStages, filter: keepSimilar };

/** Gathers the timely bids of the shortlist, in order of arrival. */
type Solicit = (bidders: Agent[], turn: Turn) => Bid[];

/** A replay of Cambrian's retired auction, as of 2026-07-23. */
export const auction: Router = auctioneer(auctionStages, solicit);

export function auctioneer(stages: Stages, gather: Solicit): Router {
  return (scenario) => turnsOf(scenario, stages).map((turn) => sell(withoutPin(turn), gather));
}

/** The auction knew no pins, so one must not reach the stages that it shares with the dispatcher. */
export function withoutPin(turn: Turn): Turn {
  return { ...turn, step: { ...turn.step, preferred_agent: undefined } };
}

function sell(turn: Turn, gather: Solicit): Decision {
  const { step, policy, stages } = turn;
  const admitted = stages.gate(step.required_capabilities, turn);
  const candidates = shortlist(admitted, step.required_capabilities, turn);
  const funnel = { eligible: admitted.map((agent) => agent.id), ranking: asRanking(candidates) };
  if (candidates.length === 0) return { agent: null, refusal: { kind: "no-candidate" }, ...funnel, boots: [] };

  const explored = candidates.length > 1 ? explore(candidates, turn)?.agent.id : undefined;
  if (explored !== undefined)
    return { agent: explored, ...funnel, reason: "exploration", boots: stages.boot([explored], turn) };

  const bidders = candidates.map((candidate) => candidate.agent);
  const boots = stages.boot(
    bidders.map((agent) => agent.id),
    turn,
  );
  const bids = gather(bidders, turn);
  const [winner] = bids.filter((bid) => bid.confidence >= policy.min_bid).sort((a, b) => b.confidence - a.confidence);
  return winner
    ? { agent: winner.agent, ...funnel, reason: "highest-bid", boots, bids }
    : { agent: null, refusal: { kind: "no-bid" }, ...funnel, boots, bids };
}

export function solicit(bidders: Agent[], { step, policy }: Turn): Bid[] {
  const delay = (agent: Agent): number => agent.bid?.reply_ms ?? 0;
  return bidders
    .filter((agent) => delay(agent) <= policy.bid_timeout_ms)
    .sort((a, b) => delay(a) - delay(b) || byBytes(a.id, b.id))
    .map((agent) => ({ agent: agent.id, confidence: propose(agent, step.query) }));
}

/** An agent's bid. It travelled as a float32, so 0.7 falls just short of a minimum of 0.7. */
export function propose({ bid }: Pick<Agent, "bid">, query: string): number {
  if (!bid) return FLAT_BID;
  const text = query.toLowerCase();
  const rule = bid.rules.find(({ keywords }) => keywords.some((keyword) => text.includes(keyword)));
  return Math.fround(rule?.confidence ?? bid.otherwise);
}
