import type { RunRecord } from "../scenario/waiver.js";
import { inAll, inProblems } from "./problems.js";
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
  const reached = all((shard) => Object.entries(shard.reached));
  return {
    ...first,
    ...(record && shards.some(({ defects }) => defects.length > 0) && { record: mergeRecords(record, shards) }),
    runs: sum(shards, "runs"),
    ...(partial.length > 0 && { partial: partial.join(" ") }),
    invariants: grouped(
      all((shard) => shard.invariants),
      "id",
    ).map(mergeCounts),
    required: [...new Set(all((shard) => shard.required))],
    ...(first.promises && {
      promises: grouped(
        all((shard) => shard.promises),
        "id",
      ).map((same) => same.find(({ seen }) => seen) ?? same[0]),
    }),
    ...(shards.some((shard) => shard.unplayable) && {
      unplayable: tally(shards.map((shard) => shard.unplayable ?? {})),
    }),
    outside_contract: tally(shards.map((shard) => shard.outside_contract)),
    reached: Object.fromEntries(
      grouped(reached, 0).map((same) => [same[0][0], tally(same.map(([, counts]) => counts))]),
    ),
    defects: mergeDefects(all((shard) => shard.defects)),
    ...(shards.some((shard) => shard.ties) && { ties: mergeDefects(all((shard) => shard.ties)) }),
    cases: grouped(
      all((shard) => shard.cases),
      "file",
    ).map(worstOutcome),
    warnings: [...new Set(all((shard) => shard.warnings))],
  };
}

/** A stored result as this release would have written it. */
function upgraded(result: Result): Result {
  if (!("defects" in result)) return result;
  // The first release stored no problems, and the second kept a failure that was new since a waiver beside the old one.
  const upgrade = (defects: Defect[]): Defect[] =>
    (defects.every(({ problem }) => problem) ? defects : inProblems(defects)).map(
      ({ beyond_waiver: fresh, ...defect }) => {
        if (!fresh) return defect;
        const new_since = { waiver: fresh.waiver, why: "The waiver did not record this failure." };
        const { message, scenario } = fresh;
        return { ...defect, message, scenario, decisions: undefined, step: undefined, event: undefined, new_since };
      },
    );
  return { ...result, defects: upgrade(result.defects), ...(result.ties && { ties: upgrade(result.ties) }) };
}

/** The shards are in order, and each has "not run" for the scenarios before its own. */
function mergeRecords(first: RunRecord, shards: RunResult[]): RunRecord {
  const marks = shards.reduce((merged, { record }) => merged + (record?.marks ?? "").slice(merged.length), "");
  return { ...first, marks };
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

/**
 * One run would have shrunk the first scenario that a defect struck, or one that is new since its waiver. A saved case,
 * at 0, only stands in for one.
 */
function mergeDefects(defects: Defect[]): Defect[] {
  const position = ({ first_seen, new_since }: Defect): number => (new_since ? 0 : first_seen || Infinity);
  return inProblems(
    grouped(defects, "id").map((same) => {
      const {
        waiver,
        lawful_with: _,
        evidence,
        ...earliest
      } = same.reduce((a, b) => (position(b) < position(a) ? b : a));
      const lawful_with = inAll(same.map((defect) => defect.lawful_with));
      // Another shard's case may get by without a part, and then the bug does not need it.
      const needs = evidence?.needs.filter((part) => same.every((one) => one.evidence?.needs.includes(part) ?? true));
      return {
        ...earliest,
        count: sum(same, "count"),
        steps: sum(same, "steps"),
        ...(evidence && needs && { evidence: { ...evidence, needs } }),
        ...(lawful_with.length > 0 && { lawful_with }),
        ...(same.every((defect) => defect.waiver) && { waiver }),
      };
    }),
  );
}

/** Every shard replays the same cases. If they disagree, a failure is what counts, and so does a waiver that is still needed. */
function worstOutcome(same: Group<CaseOutcome>): CaseOutcome {
  const withOutcome = (outcome: string): CaseOutcome | undefined => same.find((saved) => saved.outcome === outcome);
  const needed = same.find(({ waiver }) => waiver && waiver.status !== "stale");
  return withOutcome("fails") ?? needed ?? withOutcome("not-judged") ?? same[0];
}

function tally(records: Record<string, number>[]): Record<string, number> {
  return Object.fromEntries(grouped(records.flatMap(Object.entries), 0).map((same) => [same[0][0], sum(same, 1)]));
}

function grouped<T>(items: T[], key: keyof T): Group<T>[] {
  const groups = new Map<unknown, Group<T>>();
  for (const item of items) groups.set(item[key], [...(groups.get(item[key]) ?? []), item] as Group<T>);
  return [...groups.values()];
}

function sum<Key extends PropertyKey>(items: Record<Key, number>[], key: Key): number {
  return items.reduce((total, item) => total + item[key], 0);
}
