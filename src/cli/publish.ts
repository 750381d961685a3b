import { checkFormats } from "../report/formats/index.js";
import type { OffendingRows } from "../report/occurrences-file.js";
import { save } from "../report/save.js";
import { terminalReport } from "../report/terminal/result.js";
import { jsonText, printable } from "../report/text.js";
import { outcomeOf } from "../result/outcome.js";
import type { Result } from "../result/result.js";
import { UsageError } from "../scenario/usage-error.js";
import { masked } from "../secrets/mask.js";
import type { OutputOptions } from "./options.js";

export { writeAtomically } from "../report/write-atomically.js";
export { checkFormats };

/**
 * Writes a result's files, prints it and sets the exit code. The result is printed even if nothing can be written.
 * `sources` are the files that it was read from, if it is not new.
 */
export async function publish(
  found: Result,
  options: OutputOptions,
  sources: string[] = [],
  occurrences?: OffendingRows,
): Promise<void> {
  const result = masked(found);
  const { reports, diverted, failure } = await save(
    result,
    options.out,
    checkFormats(result.kind, options),
    sources,
    occurrences,
  );
  console.log(options.json ? jsonText(result).trimEnd() : terminalReport(result));
  for (const [kept, used] of diverted) {
    console.error(printable(`Kept ${kept}, which is an input or not routecheck's own output, and wrote ${used}.`));
  }
  if (reports.length > 0 && !options.json) console.error(printable(`Wrote ${reports.join(", ")}`));
  if (failure) console.error(`routecheck: ${failure}`);
  if (process.env.GITHUB_ACTIONS === "true") await tellGitHub(result, options);
  const { code } = outcomeOf(result);
  process.exitCode = failure && code !== 1 ? 2 : code;
}

async function tellGitHub(result: Result, { json }: OutputOptions): Promise<void> {
  const { annotationsOf, appendJobSummary } = await import("../report/github.js");
  // The runner reads both streams, and --json has standard output to itself.
  for (const annotation of annotationsOf(result)) console[json ? "error" : "log"](annotation);
  const summary = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary) appendJobSummary(summary, result);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    // Nobody asked for the summary, so its loss does not change the exit code.
    console.error(`routecheck: ${error.message}`);
  }
}
