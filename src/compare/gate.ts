import type { Task } from "../inputs/tasks.js";
import type { BaselineOutcome } from "../result/comparison.js";
import type { InputHash } from "../result/provenance.js";
import { own } from "../scenario/records.js";
import { UsageError } from "../scenario/usage-error.js";
import { namesSameTarget } from "../targets/variables.js";
import { percent } from "../wording/numbers.js";
import type { Baseline } from "./baseline.js";
import type { Hashes } from "./inputs.js";

/** A baseline to be held to. One that the user `named` must apply; one that was only found need not. */
export interface Gate {
  path: string;
  frozen: Baseline;
  named: boolean;
  /** The file's hash, for the result. */
  inputs?: InputHash[];
}

interface GateResult {
  baseline: BaselineOutcome;
  notes: string[];
  /** The notes that fail the comparison. */
  reasons?: string[];
}

type FrozenScore = Baseline["scores"][number];

interface Pair {
  id: string;
  before: FrozenScore;
  now: FrozenScore;
}

/** The verdict on a baseline that was frozen on other inputs, which is known before any router runs. */
export function otherInputs(gate: Gate, hashes: Hashes): GateResult | undefined {
  const changed = (Object.keys(hashes) as (keyof Hashes)[]).filter((part) => hashes[part] !== gate.frozen.hashes[part]);
  return changed.length > 0 ? notHeld(gate, `was frozen on other inputs (${changed.join(", ")})`) : undefined;
}

function notHeld({ path, named }: Gate, why: string): GateResult {
  const note = `The baseline ${path} ${why}, so this run cannot be held against it.`;
  if (named) throw new UsageError(`${note} Give what it was frozen with, or replace it with --freeze.`);
  return { baseline: { path, status: "other-inputs", moved: [] }, notes: [note] };
}

/** Beat it or explain it: no score may fall, unless the baseline gives a reason and accepts so low a figure. */
export function holdAgainst(gate: Gate, current: Baseline, tasks: Task[]): GateResult {
  const { path, frozen } = gate;
  const pairs = current.scores.flatMap((now) => {
    const before = counterpart(now, gate);
    return before ? [{ id: idOf(now), before, now }] : [];
  });
  if (pairs.length === 0) return notHeld(gate, "has no score for these routers");

  const reason = frozen.reason?.trim() || undefined;
  const drops = pairs.filter(({ before, now }) => now.accuracy < before.accuracy);
  const isAccepted = ({ id, now }: Pair): boolean => now.accuracy >= (own(frozen.accepts ?? {}, id) ?? Infinity);
  const explained = reason !== undefined && drops.every(isAccepted);
  const gained = pairs.some(({ before, now }) => now.accuracy > before.accuracy);
  const status = drops.length > 0 ? (explained ? "explained" : "worse") : gained ? "better" : "same";
  const falls = drops.map(
    ({ id, before, now }) => `${id} fell from ${percent(before.accuracy)} to ${percent(now.accuracy)}.`,
  );
  const reasons = status === "worse" ? [...falls, howToExplain(path, drops, reason)] : [];
  const notes = [
    ...(status === "worse" ? reasons : falls),
    ...(reason && drops.length === 0 ? [`Nothing dropped, so the reason in ${path} can go.`] : []),
    ...coverage(pairs, frozen, current),
  ];
  const moved = pairs.flatMap((pair) => movedIn(pair, tasks));
  return { baseline: { path, status, ...(status === "explained" && { reason }), moved }, notes, reasons };
}

function idOf({ router, setting }: FrozenScore): string {
  return `${router}/${setting}`;
}

/** The frozen score of the same router. In a named baseline, a router's one possible forerunner will do. */
function counterpart({ router, setting }: FrozenScore, { frozen, named }: Gate): FrozenScore | undefined {
  const alike = frozen.scores.filter((row) => row.setting === setting);
  const same = alike.find((row) => row.router === router) ?? alike.find((row) => namesSameTarget(row.router, router));
  return same ?? (named && alike.length === 1 ? alike[0] : undefined);
}

function movedIn({ id, before, now }: Pair, tasks: Task[]): BaselineOutcome["moved"] {
  return tasks.flatMap(({ query }, index) => {
    const [was, is] = [before.tasks[index] ?? 0, now.tasks[index] ?? 0];
    return was === is ? [] : [{ score: id, task: index + 1, query, before: was, now: is }];
  });
}

function howToExplain(path: string, drops: Pair[], reason: string | undefined): string {
  const accepts = JSON.stringify(Object.fromEntries(drops.map(({ id, now }) => [id, now.accuracy])));
  const stale = reason ? `The reason in ${path} does not accept a drop this far. ` : "";
  return `${stale}To accept this drop and no further one, put in ${path}: "reason": "<why>", "accepts": ${accepts}`;
}

/** Says what was held against another router, or against nothing. */
function coverage(pairs: Pair[], frozen: Baseline, current: Baseline): string[] {
  const unpaired = (rows: FrozenScore[], side: "before" | "now"): FrozenScore[] =>
    rows.filter((row) => !pairs.some((pair) => pair[side] === row));
  const notes = [
    ...pairs
      .filter(({ before, now }) => !namesSameTarget(before.router, now.router))
      .map(({ before, now }) => `${now.router} is held against the baseline's ${before.router}.`),
    ...unpaired(current.scores, "now").map(({ router }) => `${router} is not in the baseline, so it is not gated.`),
    ...unpaired(frozen.scores, "before").map(({ router }) => `The baseline's ${router} was not run.`),
  ];
  return [...new Set(notes)];
}
