import { groupBy } from "../explain/group.js";
import { inAll, inProblems, withProblems } from "./problems.js";
import type { Result } from "./result.js";
import type { CaseOutcome, Defect, InvariantCount, RunResult } from "./run.js";
import { orderedShards, type Source } from "./shards.js";

/** The result that one run would have given. A lone result that is not a shard needs no merging. */
export function mergeResults(sources: Source[]): Result {
  const [only] = sources;
  if (only && sources.length === 1 && !("shard" in only.result)) return upgraded(only.result);
  const shards = orderedShards(sources.map(({ path, result }) => ({ path, result: upgraded(result) })));
  const { shard: _, record, ...first } = shards[0];
  const partial = shards.flatMap(({ partial, shard }) =>
    partial === undefined ? [] : [`Shard ${shard.index}/${shard.count}: ${partial}`],
  );
  const all = <T>(listOf: (shard: RunResult) => T[] | undefined): T[] => shards.flatMap((shard) => listOf(shard) ?? []);
  const [invariants, promises] = [all((shard) => shard.invariants), all((shard) => shard.promises)];
  const [defects, cases] = [all((shard) => shard.defects), all((shard) => shard.cases)];
  const reached = all((shard) => Object.entries(shard.reached));
  // There is one mark for each scenario. A shard's marks begin with "not run" for those of the shards before it.
  const marks = shards.reduce((merged, shard) => merged + (shard.record?.marks ?? "").slice(merged.length), "");
  const handoffs = [...new Set(all((shard) => shard.record?.handoffs))].sort();
  return {
    ...first,
    ...(record && defects.length > 0 && { record: { ...record, marks, ...(handoffs[0] && { handoffs }) } }),
    runs: sum(shards, "runs"),
    ...(partial.length > 0 && { partial: partial.join(" ") }),
    invariants: grouped(invariants, "id").map(mergeCounts),
    required: [...new Set(all((shard) => shard.required))],
    ...(first.promises && {
      promises: grouped(promises, "id").map((same) => same.find(({ seen }) => seen) ?? same[0]),
    }),
    ...(shards.some((shard) => shard.unplayable) && { unplayable: addUp(shards.map((shard) => shard.unplayable)) }),
    outside_contract: addUp(shards.map((shard) => shard.outside_contract)),
    reached: Object.fromEntries(grouped(reached, 0).map((same) => [same[0][0], addUp(same.map(([, one]) => one))])),
    defects: mergeDefects(defects),
    ...(shards.some((shard) => shard.ties) && { ties: mergeDefects(all((shard) => shard.ties)) }),
    cases: grouped(cases, "file").map(worstOutcome),
    warnings: [...new Set(all((shard) => shard.warnings))],
  };
}

/** A stored result as this release would have written it. */
function upgraded(result: Result): Result {
  if (!("defects" in result)) return result;
  const defects = withProblems(result.defects).map(withNewSince);
  return { ...result, defects, ...(result.ties && { ties: withProblems(result.ties) }) };
}

/** The second release kept a failure that was new since a waiver in `beyond_waiver`. Today it is the defect's own case. */
function withNewSince({ beyond_waiver: fresh, ...defect }: Defect): Defect {
  if (!fresh) return defect;
  const { waiver, message, scenario } = fresh;
  const new_since = { waiver, why: "The waiver did not record this failure." };
  return { ...defect, message, scenario, decisions: undefined, step: undefined, event: undefined, new_since };
}

type Group<T> = [T, ...T[]];

function mergeCounts(same: Group<InvariantCount>): InvariantCount {
  const letIn = same[0].let_in !== undefined && { let_in: same.reduce((total, { let_in = 0 }) => total + let_in, 0) };
  return {
    ...same[0],
    judged: sum(same, "judged"),
    failed: sum(same, "failed"),
    not_judged: sum(same, "not_judged"),
    ...letIn,
  };
}

function mergeDefects(defects: Defect[]): Defect[] {
  return inProblems(grouped(defects, "id").map(mergeDefect));
}

/**
 * Keeps the case that one run would have shown: a failure that is new since its waiver, or else the earliest one. A
 * defect that only a saved case showed has `first_seen: 0`, and comes last.
 */
function mergeDefect(same: Group<Defect>): Defect {
  const position = ({ first_seen, new_since }: Defect): number => (new_since ? 0 : first_seen || Infinity);
  const { waiver, lawful_with: _, evidence, ...shown } = same.reduce((a, b) => (position(b) < position(a) ? b : a));
  const lawful_with = inAll(same.map((defect) => defect.lawful_with));
  // If another shard's case fails without some part of a scenario, the bug does not need that part.
  const isNeeded = (part: string): boolean => same.every((one) => one.evidence?.needs.includes(part) ?? true);
  return {
    ...shown,
    count: sum(same, "count"),
    steps: sum(same, "steps"),
    ...(evidence && { evidence: { ...evidence, needs: evidence.needs.filter(isNeeded) } }),
    ...(lawful_with.length > 0 && { lawful_with }),
    ...(same.every((defect) => defect.waiver) && { waiver }),
  };
}

/**
 * Every shard replays the same cases. If they disagree, a failure is what counts, and so does a waiver that is still
 * needed.
 */
function worstOutcome(same: Group<CaseOutcome>): CaseOutcome {
  const withOutcome = (outcome: string): CaseOutcome | undefined => same.find((saved) => saved.outcome === outcome);
  const needed = same.find(({ waiver }) => waiver && waiver.status !== "stale");
  return withOutcome("fails") ?? needed ?? withOutcome("not-judged") ?? same[0];
}

function addUp(records: (Record<string, number> | undefined)[]): Record<string, number> {
  const entries = records.flatMap((counts) => Object.entries(counts ?? {}));
  return Object.fromEntries(grouped(entries, 0).map((same) => [same[0][0], sum(same, 1)]));
}

function grouped<T>(items: T[], key: keyof T): Group<T>[] {
  return [...groupBy(items, (item) => item[key]).values()];
}

function sum<Key extends PropertyKey>(items: Record<Key, number>[], key: Key): number {
  return items.reduce((total, item) => total + item[key], 0);
}
