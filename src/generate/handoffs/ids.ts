import type { Draw } from "../draw.js";

/** Ids that any framework takes, and none of which is part of another. A shrunk case has them in this order. */
export const PLAIN_IDS = `triage billing refunds shipping sales legal research writer editor booking claims payroll
  security travel pricing catalog courier banking weather library museum garden kitchen harbour`.split(/\s+/);

type Pair = [string, string];

/** Ids that a framework may take for one, by what they differ in: letter case, punctuation, digits and an ending. */
export const TWIN_IDS: [Pair, ...Pair[]][] = [
  [
    ["support", "Support"],
    ["techSupport", "TECHSUPPORT"],
  ],
  [
    ["tech-support", "tech_support"],
    ["tech support", "tech_support"],
    ["tech_support", "techsupport"],
    ["tech.support", "tech-support"],
    ["tech_support", "tech__support"],
  ],
  [
    ["agent1", "agent2"],
    ["agent1", "agent10"],
    ["tier_1", "tier_01"],
  ],
  [
    ["support", "support_eu"],
    ["support", "support_agent"],
    ["order", "orders"],
  ],
];

const NOT_LATIN: Pair[] = [
  ["账单", "退款"],
  ["счета", "заказ"],
  ["サポート", "営業"],
  ["café", "cafè"],
];

/** Words that a language, an API or a framework may keep for itself. */
const RESERVED = ["constructor", "__proto__", "toString", "user", "assistant", "FINISH", "END", "__end__", "__start__"];

const LONG = "customer_support_specialist_for_enterprise_accounts_in_northern_europe";

/** Two ids of a length around the 64 characters that a tool's name may have, which differ only at their ends. */
function longIds(draw: Draw): string[] {
  const stem = LONG.slice(0, draw.pick([50, 52, 53, 58, 64, 65, 70]) - 1);
  return [`${stem}a`, `${stem}b`];
}

const AWKWARD: ((draw: Draw) => string[])[] = [
  ...TWIN_IDS.map((pairs) => (draw: Draw) => draw.pick(pairs)),
  (draw) => draw.pick(NOT_LATIN),
  (draw) => draw.sample(RESERVED, 1),
  (draw) => draw.sample(RESERVED, 2),
  longIds,
];

/**
 * A framework may turn awkward ids down, so most fleets have none, and no fleet has two kinds. The kinds take turns, as a
 * run is short.
 */
export function awkwardIds(draw: Draw, index: number): string[] {
  const ids = index % 5 < 3 ? [] : (AWKWARD[Math.floor(index / 5) % AWKWARD.length]?.(draw) ?? []);
  return draw.sample(ids, ids.length);
}
