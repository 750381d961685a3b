import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { AuditResult } from "../result/audit.js";
import { formatVersionOfRun } from "../result/format-version.js";
import type { Result } from "../result/result.js";
import type { Defect, RunResult } from "../result/run.js";
import { UsageError } from "../scenario/usage-error.js";
import { caseOf, caseText, yamlText } from "./case-file.js";
import { holdsVerdict, openOutputFolder } from "./folder/output-folder.js";
import type { Format } from "./formats/index.js";
import type { OffendingRows } from "./occurrences-file.js";
import { launcher, pasteable } from "./pasteable.js";
import { REPLAY_OUT, replayArguments, rowCommand } from "./summary/replay.js";
import { shellCommand } from "./text.js";
import type { Content } from "./write-atomically.js";

interface Saved {
  /** The paths of the reports. */
  reports: string[];
  /** Files that were in the way and were kept, each with the path used in its place. */
  diverted: [kept: string, used: string][];
  /** Why something could not be written. */
  failure?: string;
}

/**
 * Writes a result's cases and reports into `out`, and sets each defect's `case_file` and `replay`.
 * `sources` are the files that the result itself was read from, if it is not new.
 */
export async function save(
  result: Result,
  out: string,
  formats: Format[],
  sources: string[],
  occurrences?: OffendingRows,
): Promise<Saved> {
  const saved: Saved = { reports: [], diverted: [] };
  const run = "defects" in result ? result : undefined;
  if (run) run.format_version = formatVersionOfRun(run);
  try {
    // A result that is written again in its own folder, in other formats, stays as it is beside its earlier reports.
    const isAtHome = sources.length === 1 && resolve(sources[0] as string) === resolve(out, "result.json");
    const inputs = [
      ...sources,
      ...result.inputs.map(({ path }) => path),
      ...(run?.cases ?? []).map(({ file }) => file),
    ];
    const writer = sources.length > 0 ? "report" : result.kind;
    const folder = openOutputFolder(out, writer, inputs);
    const write = (name: string, text: Content): string => {
      const path = folder.write(name, text);
      if (path !== join(out, name)) saved.diverted.push([join(out, name), path]);
      return path;
    };
    if (run) saveCases(run, out, write);
    if (result.kind === "audit") saveClaimsCases(result, out, write);
    if (run?.log && occurrences) {
      run.log.occurrences_file = write("occurrences.csv", occurrences.csv);
      saved.reports.push(run.log.occurrences_file);
    }
    for (const { file, render } of formats)
      if (!isAtHome || file !== "result.json") saved.reports.push(write(file, await render(result, occurrences)));
    // Only a whole check can tell that an earlier check's case is no longer wanted.
    const isWhole = run?.kind === "check" && run.partial === undefined;
    folder.close((file) => !isAtHome && (holdsVerdict(file) || (isWhole && ["check", "report"].includes(file.writer))));
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    saved.failure = error.message;
  }
  return saved;
}

function saveCases(run: RunResult, out: string, write: (name: string, text: string) => string): void {
  for (const defect of [...run.defects, ...(run.ties ?? [])]) {
    const name = `cases/${defect.id}.yaml`;
    const path = join(out, name);
    const file = wasReplayed(path, defect, run) ? path : write(name, caseText(caseOf(defect, run.contract)));
    defect.case_file = file;
    if (defect.new_since) {
      const waive = [
        "waive",
        defect.problem ?? defect.id,
        "--reason",
        "WHY",
        "--cases",
        dirname(defect.new_since.waiver),
      ];
      defect.new_since.accept = pasteable(waive, out);
    }
    defect.replay = pasteable(replayArguments(defect, run, file), elsewhere(out));
  }
}

/** Two claims may fail under one defect id, so a case is also named after its claim and its piece of evidence. */
function saveClaimsCases({ claims }: AuditResult, out: string, write: (name: string, text: string) => string): void {
  for (const { id, evidence } of claims) {
    for (const [at, { found }] of evidence.entries()) {
      for (const defect of found?.defects ?? []) {
        const run = {
          kind: "check" as const,
          contract: defect.contract ?? "basic",
          target_flags: found?.target_flags ?? [],
        };
        const name = `${id.slice(0, 40)}.${at + 1}.${defect.id}`;
        defect.case_file = write(`cases/${name}.yaml`, caseText(caseOf(defect, run.contract)));
        defect.replay =
          run.target_flags.length > 0
            ? pasteable(replayArguments(defect, run, defect.case_file), elsewhere(out))
            : rowCommand(defect, run, shellCommand(launcher()));
      }
    }
  }
}

/** Where a replay writes, so that it leaves the reports in `out` alone. */
function elsewhere(out: string): string {
  return resolve(out) === resolve(REPLAY_OUT) ? `${REPLAY_OUT}-2` : REPLAY_OUT;
}

/** Whether this very run saw the case at `path` show the defect under its own contract, so that it needs no second. */
function wasReplayed(path: string, defect: Defect, run: RunResult): boolean {
  const shows = run.cases.some(({ file, defects }) => resolve(file) === resolve(path) && defects.includes(defect.id));
  const contract = yamlText({ contract: defect.contract ?? run.contract });
  return shows && existsSync(path) && readFileSync(path, "utf8").includes(contract);
}
