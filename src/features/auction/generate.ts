import type { Bounds, Draw } from "../../generate/draw.js";
import { AMOUNT } from "../../generate/draw.js";
import { trait } from "../../generate/exhaustive/traits.js";
import type { Additions, Setting } from "../../generate/hooks.js";
import { defaults } from "../../scenario/defaults.js";
import type { BidTable } from "../../scenario/types.js";

export const CONFIDENCES = [0, 0.1, 0.2, 0.29, 0.3, 0.3, 0.31, 0.5, 0.5, 0.7, 0.85, 0.9, 1];
export const MINIMUM_BIDS = [0, 0.3, 0.3, 0.5, 0.5, 0.7, 1];
export const REPLY_TIMES = [0, 0, 0, 1, 5, 1999, 2000, 2001, 4000];
export const BID_TIMEOUTS = [0, 5, 2000, 2000, 2000];
export const KEYWORDS = ["list", "files", "sum", "summarise", "find", "why", "build", "run"];

/** Some routers store a bid as a float32, so generated bids stay within its range. */
const FLOAT32: Bounds = { min: -3e38, max: 3e38 };

export function generateBids({ draw }: Setting): Additions {
  return {
    policy(policy) {
      policy.min_bid = draw.number(MINIMUM_BIDS, FLOAT32);
      policy.bid_timeout_ms = draw.number(BID_TIMEOUTS, AMOUNT);
    },
    agent(agent) {
      if (draw.chance(0.85)) agent.bid = drawBid(draw);
    },
  };
}

function drawBid(draw: Draw): BidTable {
  const rules = Array.from({ length: draw.int(0, 2) }, () => ({
    keywords: draw.sample(KEYWORDS, draw.int(1, 3)),
    confidence: draw.number(CONFIDENCES, FLOAT32),
  }));
  return { rules, otherwise: draw.number(CONFIDENCES, FLOAT32), reply_ms: draw.number(REPLY_TIMES, AMOUNT) };
}

const { min_bid, bid_timeout_ms } = defaults.policy();
const BID_TABLES: Partial<BidTable>[] = [
  { otherwise: 0.1 },
  { otherwise: min_bid },
  { otherwise: 0.9, reply_ms: bid_timeout_ms },
  { otherwise: 0.9, reply_ms: bid_timeout_ms + 1 },
];

export const BIDS = BID_TABLES.map((bid) =>
  trait("a bid that is too low, at the minimum, high and just in time, or high and late", ["agent"], ({ agent }) => {
    agent.bid = { ...defaults.bid(), ...bid };
  }),
);
