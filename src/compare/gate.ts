import type { Task } from "../inputs/tasks.js";
import type { BaselineOutcome } from "../result/comparison.js";
import type { InputHash } from "../result/provenance.js";
import type { Gap } from "../result/run.js";
import { own } from "../scenario/records.js";
import { UsageError } from "../scenario/usage-error.js";
import { namesSameTarget } from "../targets/variables.js";
import { counted, percent } from "../wording/numbers.js";
import type { Baseline } from "./baseline.js";
import type { Hashes } from "./inputs.js";
import { type FrozenScore, type Pair, pairsOf, scoredTasks } from "./pairs.js";
import { DEFAULT_ROUTERS } from "./rows.js";

/** A baseline to be held to. */
export interface Gate {
  path: string;
  frozen: Baseline;
  /** Whether the user gave it with `--baseline`. If not, it was found at the default path. */
  named: boolean;
  /** The file's hash, for the result. */
  inputs?: InputHash[];
}

interface GateResult {
  baseline: BaselineOutcome;
  notes: string[];
  /** The notes that fail the comparison. */
  reasons?: string[];
  /** Why the baseline could not have caught a drop. */
  gaps: Gap[];
}

const REFREEZE = "Give what it was frozen with, or replace it with --freeze.";

/** The verdict on a baseline that was frozen on other inputs, which is known before any router runs. */
export function otherInputs(gate: Gate, hashes: Hashes): GateResult | undefined {
  const changed = (Object.keys(hashes) as (keyof Hashes)[]).filter((part) => hashes[part] !== gate.frozen.hashes[part]);
  return changed.length > 0 ? notHeld(gate, `was frozen on other inputs (${changed.join(", ")})`) : undefined;
}

function notHeld({ path, named, frozen }: Gate, why: string): GateResult {
  const note = `The baseline ${path} ${why}, so this run cannot be held against it.`;
  if (named) throw new UsageError(`${note} ${REFREEZE}`);
  const baseline: BaselineOutcome = { path, status: "other-inputs", moved: [] };
  // routecheck's own checkout has a baseline of the default routers. That is nobody's gate, so any run may be made beside it.
  if (frozen.scores.every(({ router }) => DEFAULT_ROUTERS.includes(router)))
    return { baseline, notes: [note], gaps: [] };
  return { baseline, notes: [], gaps: [{ cause: `the baseline ${path} ${why}`, mend: REFREEZE }] };
}

/** No score may fall, unless the baseline has a `reason`, and its `accepts` allows so low a figure. */
export function holdAgainst(gate: Gate, current: Baseline, tasks: Task[]): GateResult {
  const { path, frozen } = gate;
  const pairs = pairsOf(frozen, current, gate.named);
  if (pairs.length === 0) return notHeld(gate, "has no score for these routers");

  const reason = frozen.reason?.trim() || undefined;
  const drops = pairs.filter(({ accuracy }) => accuracy.now < accuracy.before);
  const isAccepted = ({ id, accuracy }: Pair): boolean => accuracy.now >= (own(frozen.accepts ?? {}, id) ?? Infinity);
  const explained = reason !== undefined && drops.every(isAccepted);
  const gained = pairs.some(({ accuracy }) => accuracy.now > accuracy.before);
  const status = drops.length > 0 ? (explained ? "explained" : "worse") : gained ? "better" : "same";
  const falls = drops.map(
    ({ id, accuracy }) => `${id} fell from ${percent(accuracy.before)} to ${percent(accuracy.now)}.`,
  );
  const reasons = status === "worse" ? [...falls, howToExplain(path, drops, reason)] : [];
  const [ungated, notRun] = [unpaired(current.scores, pairs), unpaired(frozen.scores, pairs)];
  const notes = [
    ...(status === "worse" ? reasons : falls),
    ...(reason && drops.length === 0 ? [`Nothing dropped, so the reason in ${path} can go.`] : []),
    ...pairs
      .filter(({ before, now }) => !namesSameTarget(before.router, now.router))
      .map(({ before, now }) => `${now.router} is held against the baseline's ${before.router}.`),
    ...ungated.map((router) => `${router} is not in the baseline, so it is not gated.`),
    ...notRun.map((router) => `The baseline's ${router} was not run.`),
  ];
  const moved = pairs.flatMap((pair) => movedIn(pair, tasks));
  return {
    baseline: { path, status, ...(status === "explained" && { reason }), moved },
    notes: [...new Set(notes)],
    reasons,
    gaps: [...perhapsRenamed(ungated, notRun), ...tooFewShared(pairs), ...nothingToLose(pairs, path)],
  };
}

/** The routers of which no score is in any pair. */
function unpaired(scores: FrozenScore[], pairs: Pair[]): string[] {
  const paired = pairs.flatMap(({ before, now }) => [before, now]).filter((score) => scores.includes(score));
  return [...new Set(scores.map(({ router }) => router))].filter(
    (name) => !paired.some(({ router }) => router === name),
  );
}

/** A new router alone, or a missing one alone, is what the user asked for. Both at once is a router that left its gate. */
function perhapsRenamed([ungated]: string[], [notRun]: string[]): Gap[] {
  if (ungated === undefined || notRun === undefined) return [];
  const cause = `${ungated} is not in the baseline, and the baseline's ${notRun} was not run`;
  return [{ cause, mend: "If one is the other's new name, change it in the baseline. If not, freeze again." }];
}

function tooFewShared(pairs: Pair[]): Gap[] {
  const pair = pairs.find(({ before, shared }) => shared.length < scoredTasks(before).length / 2);
  if (!pair) return [];
  const cause = `${pair.id} was held to the baseline on only ${counted(pair.shared.length, "task")}`;
  return [{ cause, mend: "Let the adapter play the tasks that it played then, or freeze again." }];
}

function nothingToLose(pairs: Pair[], path: string): Gap[] {
  if (pairs.some(({ accuracy }) => accuracy.before > 0)) return [];
  return [
    { cause: `no score in ${path} is above 0, so none can fall`, mend: "Freeze a run that routes some task right." },
  ];
}

function movedIn({ id, before, now, shared }: Pair, tasks: Task[]): BaselineOutcome["moved"] {
  return shared.flatMap((index) => {
    const [was, is] = [before.tasks[index] as number, now.tasks[index] as number];
    return was === is
      ? []
      : [{ score: id, task: index + 1, query: (tasks[index] as Task).query, before: was, now: is }];
  });
}

function howToExplain(path: string, drops: Pair[], reason: string | undefined): string {
  const accepts = JSON.stringify(Object.fromEntries(drops.map(({ id, accuracy }) => [id, accuracy.now])));
  const stale = reason ? `The reason in ${path} does not accept a drop this far. ` : "";
  return `${stale}To accept this drop and no further one, put in ${path}: "reason": "<why>", "accepts": ${accepts}`;
}
