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

/** Lengths around the 64 characters that a tool's name may have, with and without `transfer_to_`. The two differ only at their ends. */
const LONG_PAIRS = [52, 53, 58, 65, 70].map(
  (length): Pair => [`${LONG.slice(0, length - 1)}a`, `${LONG.slice(0, length - 1)}b`],
);

/** Ids for one fleet, in the order in which it lists them. */
export interface Awkward {
  ids: string[];
  /** The one that the start agent is to pick. Without it, the script is drawn as any other. */
  aim?: string;
}

/** A look-up may take the first match or the last, so the odd one of a pair comes both after its twin and before it. */
const KINDS: Required<Awkward>[][] = [
  RESERVED.map((id) => ({ ids: [id], aim: id })),
  ...TWIN_IDS.map((pairs) =>
    pairs.flatMap(([twin, aim]) => [
      { ids: [twin, aim], aim },
      { ids: [aim, twin], aim },
    ]),
  ),
  // A framework that takes these two for one may turn every pair down, so the first and the last also come alone.
  ...[NOT_LATIN, LONG_PAIRS].map((pairs) => [
    ...pairs.map((ids) => ({ ids, aim: ids[1] })),
    ...[pairs[0], pairs.at(-1)].map((ids) => (ids as Pair)[0]).map((id) => ({ ids: [id], aim: id })),
  ]),
];

/** One of each kind, then a second of each, and so on, so that even a short run meets every kind. */
const IN_TURN = KINDS.flatMap((kind) => kind.map((awkward, round) => ({ awkward, round })))
  .sort((a, b) => a.round - b.round)
  .map(({ awkward }) => awkward);

/**
 * A framework may turn awkward ids down, so three fleets in five have none, and no fleet has two kinds. A run is short, so
 * nothing is left to chance: they take turns, and each is once picked outright and once given any script.
 */
export function awkwardIds(index: number): Awkward {
  const round = Math.floor(index / 5);
  const { ids, aim } = IN_TURN[round % IN_TURN.length] as Required<Awkward>;
  return index % 5 < 3 ? { ids: [] } : index % 5 === 3 ? { ids, aim } : { ids };
}
