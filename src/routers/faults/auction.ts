import { defaults } from "../../scenario/defaults.js";
import type { BidTable, Policy } from "../../scenario/types.js";
import { type Fault, misreading, overruling } from "./fault.js";

function withPolicy(misread: (policy: Policy) => Partial<Policy>): Fault["around"] {
  return misreading(({ policy }) => ({ policy: { ...policy, ...misread(policy) } }));
}

function withBids(misread: (bid: BidTable) => Partial<BidTable>): Fault["around"] {
  return misreading(({ agents }) => ({
    agents: agents.map((agent) => (agent.bid ? { ...agent, bid: { ...agent.bid, ...misread(agent.bid) } } : agent)),
  }));
}

const common = { model: "auction", invariant: "highest-bid" } as const;

export const auctionFaults: Fault[] = [
  {
    ...common,
    name: "first-bid-wins",
    summary: "The first bid to reach the minimum wins.",
    around: overruling((decision, _, { policy }) => ({
      ...decision,
      agent: decision.bids?.find(({ confidence }) => confidence >= policy.min_bid)?.agent ?? decision.agent,
    })),
  },
  {
    ...common,
    name: "late-bids-count",
    summary: "The auction waits for every bid.",
    around: withPolicy(() => ({ bid_timeout_ms: Number.POSITIVE_INFINITY })),
  },
  {
    ...common,
    name: "strict-deadline",
    summary: "A bid that arrives exactly on time is lost.",
    around: withPolicy(({ bid_timeout_ms }) => ({ bid_timeout_ms: bid_timeout_ms - 1e-9 })),
  },
  {
    ...common,
    name: "strict-minimum",
    summary: "A bid of exactly the minimum is too low.",
    around: withPolicy(({ min_bid }) => ({ min_bid: min_bid + 1e-12 })),
  },
  {
    ...common,
    name: "zero-minimum-as-missing",
    summary: "`min_bid: 0` gives way to the default.",
    around: withPolicy(({ min_bid }) => ({ min_bid: min_bid || defaults.policy().min_bid })),
  },
  {
    ...common,
    name: "last-rule-bids",
    summary: "The last rule that matches gives the bid, not the first.",
    around: withBids(({ rules }) => ({ rules: rules.toReversed() })),
  },
];
