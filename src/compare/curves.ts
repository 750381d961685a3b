import type { Curve, Score } from "../result/comparison.js";
import { degraded, PLANNER_ERRORS } from "./degrade.js";
import { goldTags, tagIndexOf } from "./gold-tags.js";
import type { Row } from "./rows.js";
import { accuracyOf } from "./score.js";
import { rounded } from "./statistics.js";
import type { TaskResult } from "./task-result.js";
import type { TaskRunner } from "./task-runner.js";

const RATES = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/**
 * How accuracy falls as more tasks have an error in their gold tags. Every task is routed once with each kind of error.
 * If that gives 40% where gold tags give 100%, then an error in half of the tasks gives 70%, as tasks do not affect each
 * other. So each curve is a straight line, and nothing needs sampling.
 */
export async function curvesOf(gold: Row, sound: TaskResult[], runner: TaskRunner, seed: number): Promise<Curve[]> {
  const tagIndex = tagIndexOf(gold.roster.agents);
  const curves: Curve[] = [];
  for (const error of PLANNER_ERRORS) {
    const { results } = await runner.run({
      ...gold,
      label: `${gold.label} with an error: ${error}`,
      tagsFor: (task) => degraded(goldTags(task.gold, tagIndex), error, tagIndex, { seed, query: task.query }),
    });
    // An adapter may play a task with one set of tags and not with the other.
    const [before, after] = [playedIn(sound, results), playedIn(results, sound)];
    if (after.length === 0) continue;
    const ceiling = accuracyOf(before);
    const loss = ceiling - accuracyOf(after);
    const points = RATES.map((rate) => ({ rate, accuracy: rounded(ceiling - rate * loss) }));
    curves.push({ error, router: gold.router.name, roster: gold.roster.name, points });
  }
  return curves;
}

function playedIn(results: TaskResult[], others: TaskResult[]): TaskResult[] {
  const played = new Set(others.map(({ index }) => index));
  return results.filter(({ index }) => played.has(index));
}

/** Marks the error rate past which the curve lies below the auction's score. */
export function heldAgainst(curve: Curve, { id, accuracy }: Score): Curve {
  const lead = (at: number): number => (curve.points.at(at)?.accuracy ?? 0) - accuracy;
  const crosses_at = lead(0) < 0 ? 0 : lead(-1) < 0 ? rounded(lead(0) / (lead(0) - lead(-1))) : null;
  return { ...curve, auction: { score: id, accuracy, crosses_at } };
}
