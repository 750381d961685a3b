import { appendFileSync, statSync } from "node:fs";
import { outcomeOf } from "../result/outcome.js";
import { problemsOf } from "../result/problems.js";
import type { Result } from "../result/result.js";
import type { RunResult } from "../result/run.js";
import { markdownParts } from "./formats/markdown.js";
import { locationOf } from "./location.js";
import { auditFailures } from "./summary/audit.js";
import { failingReasons, reasonText } from "./summary/coverage.js";
import { problemText } from "./summary/problem.js";
import { warningsOf } from "./summary/run.js";
import { printable } from "./text.js";
import { writing } from "./write-atomically.js";

/** GitHub shows ten annotations of each level for a step, and drops a step's summary that is over 1 MiB. */
const MOST_ANNOTATIONS = 10;
const SUMMARY_BYTES = 1_000_000;

/** Workflow commands, one a line. */
export function annotationsOf(result: Result): string[] {
  const { code, headline } = outcomeOf(result);
  const title = `routecheck ${result.kind}`;
  const errors = errorsOf(result);
  if (code !== 0 && (errors.length === 0 || errors.length > MOST_ANNOTATIONS)) {
    errors.unshift(command("error", { title }, printable(headline)));
  }
  const warnings = "defects" in result ? warningsOf(result) : "warnings" in result ? result.warnings : [];
  return [
    ...errors.slice(0, MOST_ANNOTATIONS),
    ...warnings.slice(0, MOST_ANNOTATIONS).map((warning) => command("warning", { title }, printable(warning))),
  ];
}

function errorsOf(result: Result): string[] {
  if (result.kind === "coverage")
    return failingReasons(result).map((reason) =>
      command("error", { title: reason.cause }, printable(reasonText(reason))),
    );
  if (result.kind === "comparison") return [];
  if (result.kind !== "audit") return problemErrors(result);
  return auditFailures(result).map(([claim, failure]) => command("error", { title: claim }, failure));
}

function problemErrors(run: RunResult): string[] {
  return problemsOf(run)
    .filter(({ status }) => status === "open")
    .map((problem) => {
      const { file, line } = locationOf(problem.lead, run);
      const place = { file, ...(line > 1 && { line: String(line) }) };
      return command("error", { ...place, title: problem.name }, problemText(problem, run));
    });
}

/** `lines` must be printable already. */
function command(level: "error" | "warning", properties: Record<string, string>, lines: string): string {
  const settings = Object.entries(properties).map(
    ([key, value]) => `${key}=${printable(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${level} ${settings.join(",")}::${lines.replace(/[%\n]/g, encodeURIComponent)}`;
}

/** Appends as much of the Markdown report as fits beside what the step has already written. */
export function appendJobSummary(path: string, result: Result): void {
  writing(path, () => {
    let room = SUMMARY_BYTES - (statSync(path, { throwIfNoEntry: false })?.size ?? 0);
    // One original scenario on a real fleet could crowd out every other defect.
    const parts = markdownParts(result, { originals: false }).map((part) => `\n${part}\n`);
    const kept = parts.filter((part) => {
      const size = Buffer.byteLength(part);
      if (size > room) return false;
      room -= size;
      return true;
    });
    if (kept.length < parts.length) kept.push("\n*Cut to fit GitHub's limit. result.json holds everything.*\n");
    appendFileSync(path, kept.join(""));
  });
}
