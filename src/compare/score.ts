import type { Score } from "../result/comparison.js";
import type { Decision } from "../scenario/decision.js";
import { byBytes } from "../scenario/order.js";
import type { Row } from "./rows.js";
import { mean, rounded, sum, wilson } from "./statistics.js";
import type { TaskResult } from "./task-runner.js";

/** Each is undefined where the decision does not report what it needs. */
const MEASURES = {
  candidates: ({ ranking, bids, offers, eligible, refusal }) =>
    (ranking ?? bids ?? offers ?? eligible)?.length ?? (refusal?.kind === "unmatched-capability" ? 0 : undefined),
  boots: ({ boots }) => boots?.length,
  wasted_boots: ({ boots, agent }) => boots?.filter((id) => id !== agent).length,
  bid_spread({ bids }) {
    const confidences = bids?.map(({ confidence }) => confidence) ?? [];
    return confidences.length > 0 ? Math.max(...confidences) - Math.min(...confidences) : undefined;
  },
} satisfies Record<string, (decision: Decision) => number | undefined>;

export function accuracyOf(results: TaskResult[]): number {
  return rounded(mean(results.map(({ credit }) => credit)));
}

export function scoreOf({ router, setting, label, roster, tags }: Row, results: TaskResult[]): Score {
  const accuracy = accuracyOf(results);
  const served = results.filter(({ winners }) => winners.length > 0);
  const decisions = results.flatMap(({ decision }) => decision ?? []);
  const measured = Object.entries(MEASURES).flatMap(([name, measure]) => {
    // A router that reports a figure only when it refuses has not reported it.
    if (served.length > 0 && served.every(({ decision }) => measure(decision as Decision) === undefined)) return [];
    const figures = decisions.flatMap((decision) => measure(decision) ?? []);
    return figures.length > 0 ? [[name, rounded(mean(figures))]] : [];
  });
  return {
    id: `${router.name}/${setting}`,
    label,
    router: router.name,
    roster: roster.name,
    tags,
    accuracy,
    interval: wilson(accuracy, results.length),
    misroutes: rounded(sum(served.map(({ credit }) => 1 - credit))),
    refusals: results.length - served.length,
    ties: results.filter(({ winners }) => winners.length > 1).length,
    ...Object.fromEntries(measured),
    confusion: confusionOf(results),
  };
}

/** A task with several right agents counts under the one that was chosen, or else under its first. */
function confusionOf(results: TaskResult[]): Score["confusion"] {
  const cells = new Map<string, Score["confusion"][number]>();
  for (const { gold: right, winners } of results) {
    for (const chosen of winners.length > 0 ? winners : [null]) {
      const gold = right.find((id) => id === chosen) ?? (right[0] as string);
      const key = JSON.stringify([gold, chosen]);
      cells.set(key, { gold, chosen, tasks: (cells.get(key)?.tasks ?? 0) + 1 / (winners.length || 1) });
    }
  }
  return [...cells].sort(([a], [b]) => byBytes(a, b)).map(([, cell]) => ({ ...cell, tasks: rounded(cell.tasks) }));
}
