import type { Score } from "../result/comparison.js";
import { byBytes } from "../scenario/order.js";
import type { Row } from "./rows.js";
import { mean, rounded, sum, wilson } from "./statistics.js";
import { MEASURES, type TaskResult } from "./task-result.js";

export function accuracyOf(results: TaskResult[]): number {
  return rounded(mean(results.map(({ credit }) => credit)));
}

export function scoreOf({ router, setting, label, roster, tags }: Row, results: TaskResult[]): Score {
  const accuracy = accuracyOf(results);
  const served = results.filter(({ winners }) => winners > 0);
  const measured = Object.keys(MEASURES).flatMap((name) => {
    // A refusal for an unknown tag counts as 0 candidates. If only refusals gave a figure, their mean would mislead.
    if (served.length > 0 && served.every(({ measures }) => measures[name] === undefined)) return [];
    const figures = results.flatMap(({ measures }) => measures[name] ?? []);
    return figures.length > 0 ? [[name, rounded(mean(figures))]] : [];
  });
  const wide_ties = wideTiesOf(results);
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
    ties: results.filter(({ winners }) => winners > 1).length,
    ...Object.fromEntries(measured),
    confusion: confusionOf(results),
    ...(wide_ties.length > 0 && { wide_ties }),
  };
}

/** A task with several right agents counts under the one that was chosen, or else under its first. */
function confusionOf(results: TaskResult[]): Score["confusion"] {
  return totals(
    results.flatMap(({ gold, named, winners }) =>
      (winners > 0 ? named : [null]).map((chosen) => ({
        gold: gold.find((id) => id === chosen) ?? (gold[0] as string),
        chosen,
        tasks: 1 / (winners || 1),
      })),
    ),
  );
}

function wideTiesOf(results: TaskResult[]): NonNullable<Score["wide_ties"]> {
  const wide = results.filter(({ named, winners }) => named.length < winners);
  return totals(wide.map(({ gold, credit }) => ({ gold: gold[0] as string, tasks: 1 - credit })));
}

/** Adds up the `tasks` of the cells that name the same agents. */
function totals<Cell extends { gold: string; chosen?: string | null; tasks: number }>(cells: Cell[]): Cell[] {
  const sums = new Map<string, Cell>();
  for (const cell of cells) {
    const key = JSON.stringify([cell.gold, cell.chosen]);
    sums.set(key, { ...cell, tasks: (sums.get(key)?.tasks ?? 0) + cell.tasks });
  }
  return [...sums].sort(([a], [b]) => byBytes(a, b)).map(([, cell]) => ({ ...cell, tasks: rounded(cell.tasks) }));
}
