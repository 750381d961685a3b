import { UsageError } from "../scenario/usage-error.js";
import { counted } from "../wording/numbers.js";
import type { Result } from "./result.js";
import type { RunResult } from "./run.js";

/** A result, and the file that it came from. */
export interface Source {
  path: string;
  result: Result;
}

type Shard = RunResult & Required<Pick<RunResult, "shard">>;

/** What the shards of one run have in common. Inputs go by content, as runners may keep them in different places. */
const SHARED: Record<string, (run: Shard) => unknown> = {
  command: (run) => run.kind,
  "routecheck version": (run) => run.version,
  target: (run) => run.target,
  "second router": (run) => run.against,
  contract: (run) => run.contract,
  seed: (run) => run.seed,
  "number of shards": (run) => run.shard.count,
  "total of scenarios": (run) => run.shard.total_runs,
  "exhaustive bounds": (run) => run.exhaustive,
  "input hashes": (run) => [...new Set(run.inputs.map(({ sha256 }) => sha256))].sort(),
};

const MOST_NAMED = 10;

/** Every shard of one run, once each and in order, or a UsageError that says what is wrong. */
export function orderedShards(sources: Source[]): [Shard, ...Shard[]] {
  const [first, ...others] = sources.map(asShard);
  if (!first) throw new UsageError("There is no result to merge.");
  const byIndex = new Map([[first.run.shard.index, first]]);
  for (const { path, run } of others) {
    for (const [what, read] of Object.entries(SHARED)) {
      const [ours, theirs] = [first.run, run].map((shard) => JSON.stringify(read(shard)) ?? "none");
      if (ours === theirs) continue;
      throw new UsageError(`Mismatched shards: for the ${what}, ${first.path} has ${ours} and ${path} has ${theirs}.`);
    }
    const twin = byIndex.get(run.shard.index);
    if (twin)
      throw new UsageError(`Shard ${run.shard.index}/${run.shard.count} is repeated: ${twin.path} and ${path}.`);
    byIndex.set(run.shard.index, { path, run });
  }
  const { count } = first.run.shard;
  if (byIndex.size < count) throw new UsageError(missing(byIndex, count));
  return [...byIndex.values()].map(({ run }) => run).sort((a, b) => a.shard.index - b.shard.index) as [Shard];
}

function asShard({ path, result }: Source): { path: string; run: Shard } {
  if ("shard" in result && result.shard) return { path, run: result as Shard };
  throw new UsageError(
    `${path} is a whole ${result.kind}, not a shard, and there are other results beside it. Only the shards of one run can be merged. To write it in other formats, name that file alone.`,
  );
}

function missing(found: Map<number, unknown>, count: number): string {
  const absent = count - found.size;
  const named = Array.from({ length: Math.min(count, found.size + MOST_NAMED) }, (_, index) => index + 1)
    .filter((index) => !found.has(index))
    .map((index) => `${index}/${count}`);
  const more = named.length < absent ? ", and more" : "";
  return `${counted(absent, "shard")} ${absent === 1 ? "is" : "are"} missing: ${named.join(", ")}${more}.`;
}
