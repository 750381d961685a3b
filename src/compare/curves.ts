import type { Curve, Score } from "../result/comparison.js";
import { degraded, PLANNER_ERRORS } from "./degrade.js";
import { goldTags, tagIndexOf } from "./gold-tags.js";
import type { Row } from "./rows.js";
import { accuracyOf } from "./score.js";
import { rounded } from "./statistics.js";
import type { TaskRunner } from "./task-runner.js";

const RATES = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/**
 * Every task is routed once with each kind of error. Tasks are independent, so the expected accuracy when a share of
 * them has the error lies on the line from the ceiling to that figure. Sampling the share would only add noise.
 */
export async function curvesOf(gold: Row, ceiling: Score, runner: TaskRunner, seed: number): Promise<Curve[]> {
  const tagIndex = tagIndexOf(gold.roster.agents);
  const curves: Curve[] = [];
  for (const error of PLANNER_ERRORS) {
    const results = await runner.run({
      ...gold,
      label: `${gold.label} with an error: ${error}`,
      tagsFor: (task) => degraded(goldTags(task.gold, tagIndex), error, tagIndex, { seed, query: task.query }),
    });
    const loss = ceiling.accuracy - accuracyOf(results);
    const points = RATES.map((rate) => ({ rate, accuracy: rounded(ceiling.accuracy - rate * loss) }));
    curves.push({ error, router: ceiling.router, roster: ceiling.roster, points });
  }
  return curves;
}

/** Marks the error rate past which the curve lies below the auction's score. */
export function heldAgainst(curve: Curve, { id, accuracy }: Score): Curve {
  const lead = (at: number): number => (curve.points.at(at)?.accuracy ?? 0) - accuracy;
  const crosses_at = lead(0) < 0 ? 0 : lead(-1) < 0 ? rounded(lead(0) / (lead(0) - lead(-1))) : null;
  return { ...curve, auction: { score: id, accuracy, crosses_at } };
}
