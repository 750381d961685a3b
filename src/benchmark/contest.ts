import { lineTo } from "../engine/line.js";
import type { Curve, Score } from "../result/comparison.js";
import { openTarget } from "../targets/open.js";
import { counted } from "../wording/numbers.js";
import type { Baseline } from "./baseline.js";
import { curvesOf } from "./curves.js";
import { type Contender, entriesOf } from "./entries.js";
import type { Bench } from "./inputs.js";
import { liveSelection } from "./live-selection.js";
import { scoreOf } from "./score.js";
import { sitting } from "./sitting.js";
import { rounded } from "./statistics.js";

export interface Conditions {
  seed: number;
  /** Also time selection with real processes. */
  live?: boolean;
  timeout?: number;
  /** Told of each row as it begins. */
  onRow?(label: string): void;
}

/** Everything that one router showed. */
export interface Showing {
  scores: Score[];
  curves: Curve[];
  rows: Baseline["scores"];
  /** Requests that got no valid answer. */
  failures: number;
  notes: string[];
}

export async function contest(contender: Contender, bench: Bench, conditions: Conditions): Promise<Showing> {
  const { seed, live, timeout, onRow } = conditions;
  const { name } = contender;
  const target = await openTarget(contender.spec, timeout);
  const exam = sitting(lineTo(target).ask, bench.tasks);
  const found: Pick<Showing, "scores" | "curves" | "rows"> = { scores: [], curves: [], rows: [] };
  try {
    for (const entry of entriesOf(contender, bench)) {
      onRow?.(entry.label);
      const marks = await exam.take(entry);
      const score = scoreOf(entry, marks);
      if (entry.tags === "gold") {
        if (entry.roster === bench.dispatchEra) found.curves = await curvesOf(entry, score, exam, seed);
      } else if (live && !exam.gaveUp()) score.live_selection_ms = await liveSelection(entry, bench.tasks, timeout);

      const tasks: (number | null)[] = bench.tasks.map(() => null);
      for (const { index, credit } of marks) tasks[index] = rounded(credit);
      found.scores.push(score);
      found.rows.push({ router: name, setting: entry.setting, accuracy: score.accuracy, tasks });
    }
  } finally {
    await target.close();
  }

  const { failures } = exam;
  const notes = [...target.warnings].map((warning) => `${name}: ${warning}`);
  if (exam.gaveUp()) {
    notes.push(`${name} kept failing, so it has no score. ${failures.at(-1)}`);
    return { scores: [], curves: [], rows: [], failures: failures.length, notes };
  }
  if (failures.length > 0) {
    notes.push(`${name} failed on ${counted(failures.length, "request")}, counted as refusals. ${failures[0]}`);
  }
  return { ...found, failures: failures.length, notes };
}
