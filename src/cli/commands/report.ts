import { basename, resolve } from "node:path";
import { readDocument } from "../../inputs/document.js";
import { listFiles } from "../../inputs/folder.js";
import { requireFreeNames } from "../../report/folder/output-folder.js";
import { mergeResults } from "../../result/merge.js";
import { outcomeOf } from "../../result/outcome.js";
import type { Result } from "../../result/result.js";
import { resultSchema } from "../../result/schema.js";
import type { Source } from "../../result/shards.js";
import { UsageError } from "../../scenario/usage-error.js";
import { commandWith, OUTPUT, type OutputOptions } from "../options.js";
import { publish } from "../publish.js";

export const command = commandWith("report", ["require", ...OUTPUT])
  .description("merge the results of shards, or write a result in other formats")
  .argument("<result...>", "result files, or folders to search for result.json")
  .action(async (given: string[], options: OutputOptions & { require?: string[] }) => {
    const sources = given.flatMap((path) => resultsAt(path, options.out));
    const paths = sources.map(({ path }) => path);
    const result = requiring(mergeResults(sources), options.require);
    if (sources.length > 1) requireFreeNames(options.out, ["result.json"], paths);
    // If --require changes a result's verdict, that is a new result, which may take the old one's place.
    const isNew = sources.length === 1 && outcomeOf(result).code !== outcomeOf((sources[0] as Source).result).code;
    await publish(result, options, isNew ? [] : paths);
  });

function requiring(result: Result, required: string[] = []): Result {
  if (required.length === 0) return result;
  const known = "invariants" in result ? result.invariants.map(({ id }) => id) : [];
  const unknown = required.find((id) => !known.includes(id));
  if (unknown !== undefined || !("required" in result)) {
    throw new UsageError(`This ${result.kind} has no invariant "${unknown}". It has ${known.join(", ") || "none"}.`);
  }
  return { ...result, required: [...new Set([...result.required, ...required])] };
}

function resultsAt(given: string, out: string): Source[] {
  const found = listFiles([given])
    .filter(({ path, folder }) => folder === undefined || basename(path) === "result.json")
    .map(({ path }) => ({ path, result: readDocument(path, resultSchema).value }));
  if (found.length === 0) throw new UsageError(`${given}: this folder holds no result.json.`);
  // Where the output folder lies beside the shards, a second merge would find the first.
  const others = found.filter(({ path, result }) => "shard" in result || resolve(path) !== resolve(out, "result.json"));
  return others.some(({ result }) => "shard" in result) ? others : found;
}
