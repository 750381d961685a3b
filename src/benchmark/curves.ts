import type { Curve, Score } from "../result/comparison.js";
import { degraded, PLANNER_ERRORS } from "./degrade.js";
import type { Entry } from "./entries.js";
import { directoryOf, goldTags } from "./gold-tags.js";
import { accuracyOf } from "./score.js";
import type { Sitting } from "./sitting.js";
import { rounded } from "./statistics.js";

const RATES = Array.from({ length: 11 }, (_, tenths) => tenths / 10);

/**
 * Every task is routed once with each kind of error. Tasks are independent, so the expected accuracy when a share of
 * them has the error lies on the line from the ceiling to that figure. Sampling the share would only add noise.
 */
export async function curvesOf(gold: Entry, ceiling: Score, sitting: Sitting, seed: number): Promise<Curve[]> {
  const directory = directoryOf(gold.roster.agents);
  const curves: Curve[] = [];
  for (const error of PLANNER_ERRORS) {
    const marks = await sitting.take({
      ...gold,
      label: `${gold.label} with an error: ${error}`,
      tagsFor: (task) => degraded(goldTags(task.gold, directory), error, directory, { seed, query: task.query }),
    });
    const loss = ceiling.accuracy - accuracyOf(marks);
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
