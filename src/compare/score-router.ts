import { clientOf } from "../engine/client.js";
import type { Curve, Score } from "../result/comparison.js";
import { openTarget } from "../targets/open.js";
import { counted } from "../wording/numbers.js";
import type { Baseline } from "./baseline.js";
import { curvesOf } from "./curves.js";
import type { Bench } from "./inputs.js";
import { liveSelection } from "./live-selection.js";
import { type ComparedRouter, rowsOf } from "./rows.js";
import { scoreOf } from "./score.js";
import { rounded } from "./statistics.js";
import { taskRunner } from "./task-runner.js";

export interface ScoringOptions {
  seed: number;
  /** Also time selection with real processes. */
  live?: boolean;
  timeout?: number;
  /** Told of each row as it begins. */
  onRow?(label: string): void;
}

/** Everything that one router showed. */
export interface RouterScores {
  scores: Score[];
  curves: Curve[];
  rows: Baseline["scores"];
  /** Requests that got no valid answer. */
  failures: number;
  notes: string[];
}

export async function scoreRouter(
  router: ComparedRouter,
  bench: Bench,
  options: ScoringOptions,
): Promise<RouterScores> {
  const { seed, live, timeout, onRow } = options;
  const { name } = router;
  const target = await openTarget(router.spec, timeout, router.contract);
  const runner = taskRunner(clientOf(target, undefined, router.contract).ask, bench.tasks);
  const found: Pick<RouterScores, "scores" | "curves" | "rows"> = { scores: [], curves: [], rows: [] };
  try {
    for (const row of rowsOf(router, bench)) {
      onRow?.(row.label);
      const results = await runner.run(row);
      const score = scoreOf(row, results);
      if (row.tags === "gold") {
        if (row.roster === bench.dispatchEra) found.curves = await curvesOf(row, score, runner, seed);
      } else if (live && !runner.gaveUp()) score.live_selection_ms = await liveSelection(row, bench.tasks, timeout);

      const tasks: (number | null)[] = bench.tasks.map(() => null);
      for (const { index, credit } of results) tasks[index] = rounded(credit);
      found.scores.push(score);
      found.rows.push({ router: name, setting: row.setting, accuracy: score.accuracy, tasks });
    }
  } finally {
    await target.close();
  }

  const { failures } = runner;
  const notes = [...target.warnings].map((warning) => `${name}: ${warning}`);
  if (runner.gaveUp()) {
    notes.push(`${name} kept failing, so it has no score. ${failures.at(-1)}`);
    return { scores: [], curves: [], rows: [], failures: failures.length, notes };
  }
  if (failures.length > 0) {
    notes.push(`${name} failed on ${counted(failures.length, "request")}, counted as refusals. ${failures[0]}`);
  }
  return { ...found, failures: failures.length, notes };
}
