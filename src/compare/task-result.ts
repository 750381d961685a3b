import type { Decision } from "../scenario/decision.js";

/** In a tie among more agents than this, the wrong ones are counted and not named. */
export const MOST_NAMED = 10;

/** Each is undefined where the decision does not report what it needs. */
export const MEASURES = {
  candidates: ({ ranking, bids, offers, eligible, refusal }) =>
    (ranking ?? bids ?? offers ?? eligible)?.length ?? (refusal?.kind === "unmatched-capability" ? 0 : undefined),
  boots: ({ boots }) => boots?.length,
  wasted_boots: ({ boots, agent }) => boots?.filter((id) => id !== agent).length,
  bid_spread({ bids = [] }) {
    const confidences = Float64Array.from(bids, ({ confidence }) => confidence).sort();
    return bids.length > 0 ? (confidences.at(-1) as number) - (confidences[0] as number) : undefined;
  },
} satisfies Record<string, (decision: Decision) => number | undefined>;

/** What became of one task. It does not keep the decision, which may list every agent of a large fleet. */
export interface TaskResult {
  index: number;
  gold: string[];
  /** How many agents share the win: 1 if there is no tie, and 0 for a refusal or no valid answer. */
  winners: number;
  /** The winners, or only the right ones if there are more than `MOST_NAMED`. */
  named: string[];
  /** The share of the winners that is right. */
  credit: number;
  measures: Record<string, number | undefined>;
}

/** Gives the result of any task that got this answer. */
export function taskScorer(
  decision: Decision | undefined,
  winners: string[],
): (index: number, gold: string[]) => TaskResult {
  const tied = new Set(winners);
  const measures = Object.fromEntries(
    Object.entries(MEASURES).map(([name, measure]) => [name, decision && measure(decision)]),
  );
  return (index, gold) => {
    const right = [...new Set(gold)].filter((id) => tied.has(id));
    const named = tied.size > MOST_NAMED ? right : winners;
    return { index, gold, winners: tied.size, named, credit: right.length / (tied.size || 1), measures };
  };
}
