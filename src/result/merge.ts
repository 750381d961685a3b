import { mergeFootprints } from "../scenario/footprint.js";
import { inProblems } from "./problems.js";
import type { Result } from "./result.js";
import type { CaseOutcome, Defect, InvariantCount, RunResult } from "./run.js";
import { inAll, lawfulWith } from "./same-bug.js";
import { orderedShards, type Source } from "./shards.js";

/** The result that one run would have given. A lone result that is not a shard needs no merging. */
export function mergeResults(sources: Source[]): Result {
  const [only] = sources;
  if (only && sources.length === 1 && !("shard" in only.result)) return withProblems(only.result);
  const shards = orderedShards(sources);
  const { shard: _, footprint: __, ...first } = shards[0];
  const partial = shards.flatMap(({ partial, shard }) =>
    partial === undefined ? [] : [`Shard ${shard.index}/${shard.count}: ${partial}`],
  );
  const all = <T>(listOf: (shard: RunResult) => T[] | undefined): T[] => shards.flatMap((shard) => listOf(shard) ?? []);
  const reached = all((shard) => Object.entries(shard.reached));
  const [footprint, ...more] = shards.flatMap((shard) => shard.footprint ?? []);
  return {
    ...first,
    ...(footprint &&
      shards.some(({ defects }) => defects.length > 0) && { footprint: mergeFootprints([footprint, ...more]) }),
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

/** The first release stored none. */
function withProblems(result: Result): Result {
  if (!("defects" in result) || [...result.defects, ...(result.ties ?? [])].every(({ problem }) => problem))
    return result;
  return { ...result, defects: inProblems(result.defects), ...(result.ties && { ties: inProblems(result.ties) }) };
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

/** One run would have shrunk the first scenario that a defect struck. A saved case, at 0, only stands in for one. */
function mergeDefects(defects: Defect[]): Defect[] {
  const position = ({ first_seen }: Defect): number => first_seen || Number.POSITIVE_INFINITY;
  return inProblems(
    grouped(defects, "id").map((same) => {
      const { waiver, lawful_with: _, ...earliest } = same.reduce((a, b) => (position(b) < position(a) ? b : a));
      const waived = same.every((defect) => defect.waiver);
      const beyond_waiver = same.find((defect) => defect.beyond_waiver)?.beyond_waiver;
      return {
        ...earliest,
        count: sum(same, "count"),
        steps: sum(same, "steps"),
        ...lawfulWith(inAll(same.map((defect) => defect.lawful_with))),
        ...(beyond_waiver && { beyond_waiver }),
        ...(waived && { waiver }),
      };
    }),
  );
}

/** Every shard replays the same cases. They disagree only on a flaky target, and then a failure is what counts. */
function worstOutcome(same: Group<CaseOutcome>): CaseOutcome {
  const withOutcome = (outcome: string): CaseOutcome | undefined => same.find((saved) => saved.outcome === outcome);
  return withOutcome("fails") ?? withOutcome("not-judged") ?? same[0];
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
