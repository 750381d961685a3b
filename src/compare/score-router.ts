import { clientOf } from "../engine/client.js";
import type { Curve, Score } from "../result/comparison.js";
import type { Gap } from "../result/run.js";
import { openTarget } from "../targets/open.js";
import { counted, number } from "../wording/numbers.js";
import { curvesOf } from "./curves.js";
import type { Setup } from "./inputs.js";
import { liveSelection } from "./live-selection.js";
import type { FrozenScore } from "./pairs.js";
import { type ComparedRouter, type Row, rowsOf } from "./rows.js";
import { accuracyOf, scoreOf } from "./score.js";
import { rounded } from "./statistics.js";
import type { TaskResult } from "./task-result.js";
import { taskRunner } from "./task-runner.js";

export interface ScoringOptions {
  seed: number;
  /** Also time selection with real processes. */
  live?: boolean;
  timeout?: number;
  /** Told of each row as it begins. */
  onRow?(label: string): void;
}

/** One router's part of a comparison. */
export interface RouterScores {
  scores: Score[];
  curves: Curve[];
  rows: FrozenScore[];
  /** Requests that got no valid answer. */
  failures: number;
  /** The reason for each task of a result row that the adapter could not play. Ceilings and curves are not counted. */
  unplayable: string[];
  gaps: Gap[];
  notes: string[];
}

export async function scoreRouter(
  router: ComparedRouter,
  setup: Setup,
  options: ScoringOptions,
): Promise<RouterScores> {
  const { seed, live, timeout, onRow } = options;
  const { name } = router;
  const target = await openTarget(router.spec, timeout, router.contract);
  const runner = taskRunner(clientOf(target, undefined, router.contract).ask, setup.tasks);
  const found: Pick<RouterScores, "scores" | "curves" | "rows"> = { scores: [], curves: [], rows: [] };
  let unplayable: string[] = [];
  let played = 0;
  const notes: string[] = [];
  try {
    for (const row of rowsOf(router, setup)) {
      onRow?.(row.label);
      const { results, unplayable: reasons } = await runner.run(row);
      if (row.tags !== "gold") [unplayable, played] = [unplayable.concat(reasons), played + results.length];
      if (reasons.length > 0) notes.push(unplayedNote(row, reasons));
      found.rows.push(frozenScore(row, results, setup.tasks.length));
      if (results.length === 0) continue;
      const score = scoreOf(row, results);
      if (row.tags === "gold") {
        if (row.roster === setup.dispatchEra) found.curves = await curvesOf(row, results, runner, seed);
      } else if (live && !runner.gaveUp()) score.live_selection_ms = await liveSelection(row, setup.tasks, timeout);
      found.scores.push(score);
    }
  } finally {
    await target.close();
  }

  const { failures } = runner;
  notes.push(...[...target.warnings].map((warning) => `${name}: ${warning}`));
  if (runner.gaveUp()) {
    notes.push(`${name} kept failing, so it has no score. ${failures.at(-1)}`);
    return { scores: [], curves: [], rows: [], failures: failures.length, unplayable, gaps: [], notes };
  }
  if (failures.length > 0) {
    notes.push(`${name} failed on ${counted(failures.length, "request")}, counted as refusals. ${failures[0]}`);
  }
  const gaps = unplayable.length > played ? [mostlyUnplayable(name, unplayable, played)] : [];
  return { ...found, failures: failures.length, unplayable, gaps, notes };
}

/** A row with no task played is frozen too, so that a baseline which has that row notices its loss. */
function frozenScore({ router, setting }: Row, results: TaskResult[], count: number): FrozenScore {
  const tasks = new Array<number | null>(count).fill(null);
  for (const { index, credit } of results) tasks[index] = rounded(credit);
  return { router: router.name, setting, accuracy: results.length > 0 ? accuracyOf(results) : 0, tasks };
}

function unplayedNote({ label }: Row, reasons: string[]): string {
  return `${label}: the score leaves out ${counted(reasons.length, "task")} that the adapter could not play, first because "${reasons[0]}".`;
}

function mostlyUnplayable(name: string, reasons: string[], played: number): Gap {
  const cause = `${name} could not play ${number(reasons.length)} of ${counted(reasons.length + played, "request")}`;
  return { cause, mend: `Its first reason was "${reasons[0]}". Give it tasks and a fleet that its adapter can play.` };
}
