import type { Offer, Rejection } from "../../scenario/decision.js";
import { own } from "../../scenario/records.js";
import type { Agent, Policy, Step } from "../../scenario/types.js";
import type { StepView } from "../invariant.js";

/** What an agent bids on a step, or undefined if its bid comes too late. */
export function timelyBid({ bid }: Agent, step: Step, policy: Policy): number | undefined {
  if (!bid) return 0.5;
  if (bid.reply_ms > policy.bid_timeout_ms) return undefined;
  const query = step.query.toLowerCase();
  return (
    bid.rules.find((rule) => rule.keywords.some((keyword) => query.includes(keyword)))?.confidence ?? bid.otherwise
  );
}

/** A bid that only float32 rounding takes across the minimum may count as either side. */
export function reachesMinimum(bid: number | undefined, { min_bid }: Policy): "surely" | "maybe" | "no" {
  if (bid === undefined || Math.max(bid, Math.fround(bid)) < min_bid) return "no";
  return Math.min(bid, Math.fround(bid)) >= min_bid ? "surely" : "maybe";
}

/** Whether neither the cap nor similarity could have kept an eligible agent from being asked. */
export function everyoneBids({ step, scenario: { policy }, expected }: StepView): boolean {
  return step.similarity === undefined && expected.eligible.size <= (policy.max_candidates || Number.POSITIVE_INFINITY);
}

export function offersFor({ step, scenario: { policy }, expected }: StepView): Offer[] {
  return expected.fleet.members.flatMap(({ agent }) => {
    const price = own(agent.prices, step.id);
    if (price === undefined) return [];
    const reasons: [Rejection, boolean][] = [
      ["unavailable", !agent.available],
      ["missing-skill", !expected.eligible.has(agent.id)],
      ["over-budget", policy.budget_per_task !== undefined && price > policy.budget_per_task],
    ];
    return [{ agent: agent.id, price, rejected: reasons.filter(([, applies]) => applies).map(([reason]) => reason) }];
  });
}
