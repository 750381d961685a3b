import { namesSameTarget } from "../targets/variables.js";
import type { Baseline } from "./baseline.js";
import { mean, rounded } from "./statistics.js";

export type FrozenScore = Baseline["scores"][number];

/** A score of this run, and the frozen score that it is held to. */
export interface Pair {
  id: string;
  before: FrozenScore;
  now: FrozenScore;
  /** The tasks that both scored, by position. An adapter may find others unplayable from one version to the next. */
  shared: number[];
  /** Over those tasks. */
  accuracy: { before: number; now: number };
}

export function pairsOf(frozen: Baseline, current: Baseline, named: boolean): Pair[] {
  return current.scores.flatMap((now) => {
    const before = counterpart(now, frozen, named);
    if (!before) return [];
    const shared = scoredTasks(now).filter((index) => typeof before.tasks[index] === "number");
    // A stored accuracy is exact. The tasks' own figures are rounded, so their mean is used only where it must be.
    const isWhole = [before, now].every((score) => scoredTasks(score).length === shared.length);
    const accuracyOf = (score: FrozenScore): number => (isWhole ? score.accuracy : accuracyOver(shared, score));
    const accuracy = { before: accuracyOf(before), now: accuracyOf(now) };
    return { id: `${now.router}/${now.setting}`, before, now, shared, accuracy };
  });
}

export function scoredTasks({ tasks }: FrozenScore): number[] {
  return tasks.flatMap((credit, index) => (credit === null ? [] : index));
}

function accuracyOver(indexes: number[], score: FrozenScore): number {
  return indexes.length > 0 ? rounded(mean(indexes.map((index) => score.tasks[index] as number))) : 0;
}

/**
 * The frozen score of the same router. Failing that, in a baseline that the user named, the score of the only router that
 * has this setting, so that `router-v2.mjs` is held to what `router.mjs` scored.
 */
function counterpart({ router, setting }: FrozenScore, frozen: Baseline, named: boolean): FrozenScore | undefined {
  const alike = frozen.scores.filter((row) => row.setting === setting);
  const same = alike.find((row) => row.router === router) ?? alike.find((row) => namesSameTarget(row.router, router));
  return same ?? (named && alike.length === 1 ? alike[0] : undefined);
}
