import type { StepView } from "../../judge/view.js";
import type { Agent, Policy, Step } from "../../scenario/types.js";

/** What an agent bids on a step, or undefined if its bid comes too late. */
export function timelyBid({ bid }: Agent, step: Step, policy: Policy): number | undefined {
  if (!bid) return 0.5;
  if (bid.reply_ms > policy.bid_timeout_ms) return undefined;
  const query = step.query.toLowerCase();
  return (
    bid.rules.find((rule) => rule.keywords.some((keyword) => query.includes(keyword)))?.confidence ?? bid.otherwise
  );
}

/** Whether a bid reaches the minimum. It is "maybe" if rounding it to a float32, as some routers do, changes the answer. */
export function reachesMinimum(bid: number | undefined, { min_bid }: Policy): "surely" | "maybe" | "no" {
  if (bid === undefined || Math.max(bid, Math.fround(bid)) < min_bid) return "no";
  return Math.min(bid, Math.fround(bid)) >= min_bid ? "surely" : "maybe";
}

/** Whether every eligible agent was surely asked to bid, with none cut by `max_candidates` or by low similarity. */
export function everyoneBids({ step, scenario: { policy }, expected }: StepView): boolean {
  return step.similarity === undefined && expected.eligible.size <= (policy.max_candidates || Number.POSITIVE_INFINITY);
}

/**
 * Whether a refusal is lawful for want of a bid. One that says so is believed here, and `highest-bid` checks the claim.
 */
export function hadNoBid(view: StepView): boolean | undefined {
  const { decision, step, expected, scenario } = view;
  const { policy } = scenario;
  const agents = [...expected.eligible.values()];
  if (agents.every((agent) => reachesMinimum(timelyBid(agent, step, policy), policy) !== "surely")) return true;
  if (decision.refusal?.kind === "no-bid") return true;
  if (decision.ranking?.length === 0 || everyoneBids(view)) return false;
  return undefined;
}
