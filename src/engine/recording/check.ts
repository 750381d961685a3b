import type { Contract } from "../../contract/contract.js";
import type { Loaded } from "../../inputs/loaded.js";
import { nameOfFile } from "../../inputs/log/bytes.js";
import type { LogOptions } from "../../inputs/log/entries.js";
import { openRecording, type Recording } from "../../inputs/recording.js";
import { refuse } from "../../inputs/wording.js";
import { inProblems } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import { compact } from "../../scenario/compact.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Policy } from "../../scenario/types.js";
import { applyRowWaivers } from "../6-waive/rows.js";
import { defectOf } from "../counterexample.js";
import type { Extent } from "../extent.js";
import { type RunBasics, runResult } from "../result.js";
import type { SavedScenario } from "../saved-case.js";
import { companionsOf, withCounts } from "../tally.js";
import { judgeDecisions, judgeScenarios } from "./judge-rows.js";
import { canShow, stepFieldsRead } from "./log-suite.js";
import { OccurrenceList } from "./occurrences.js";

interface RecordingOptions extends RunBasics, Pick<Extent, "onProgress">, Pick<LogOptions, "map" | "where"> {
  contract: Contract;
  /** Asked once it is known what the file holds, since rows with their own scenario need no fleet. */
  given?(kind: Recording["kind"]): Loaded<{ agents?: Agent[]; policy?: Policy }>;
  /** `required` was written for a live check too, so only those of it that a log can show are required here. */
  requiredIfShown?: boolean;
  /** Filled with every offending row. The caller closes it. */
  occurrences?: OccurrenceList;
  /** Only their waivers count, as there is no target to replay them on. */
  cases?: SavedScenario[];
}

/** Judges what some router really did. It cannot be asked again, so each defect's case is its smallest recorded row. */
export async function checkRecording(paths: string | string[], options: RecordingOptions): Promise<RunResult> {
  const { contract, occurrences = new OccurrenceList() } = options;
  // A shell may have turned a glob into hundreds of paths.
  const names = [paths].flat().map(nameOfFile);
  const target = names.length > 3 ? `${names[0]} and ${names.length - 1} more` : names.join(" ");
  let given: ReturnType<NonNullable<RecordingOptions["given"]>> | undefined;
  const agents = (): Agent[] => {
    given ??= options.given?.("decisions");
    const mend = "this log has one decision a row. Give the fleet to judge it against: --fleet.";
    return given?.value.agents ?? refuse(target, undefined, mend);
  };
  const recording = await openRecording(paths, { ...options, ...stepFieldsRead(contract), agents });
  given ??= options.given?.(recording.kind);
  const judging = { ...options, occurrences };
  const policy = given?.value.policy ?? defaults.policy();
  const {
    tally,
    smallest,
    unjudged,
    needs,
    warnings = [],
  } = recording.kind === "scenarios"
    ? await judgeScenarios(recording.batches, judging)
    : await judgeDecisions(recording, { agents: agents(), steps: [], policy }, judging);

  const log = recording.summary();
  const { defects: where, ...times } = occurrences.summary(log.files.length > 1);
  const isRule = (defect: string): boolean => contract.rules.some(({ id }) => defect.startsWith(`${id}.`));
  const found = [...tally.firstSeen.values()].map((first) => {
    const { id, scenario } = first.counterexample;
    const defect = withCounts(defectOf(smallest?.get(id) ?? first.counterexample, "unconfirmed"), [first], tally);
    // A broken rule is a problem of its own, whatever else was wrong with the same rows.
    const occurs_with = companionsOf(id, tally).filter((other) => !isRule(id) && !isRule(other));
    return {
      ...defect,
      ...(occurs_with.length > 0 && { occurs_with }),
      original: compact(scenario),
      occurrences: where.get(id),
    };
  });
  const result = runResult("check", target, contract, tally, {
    ...options,
    required: options.required?.filter((id) => !options.requiredIfShown || canShow(recording.kind, id, contract)),
    inputs: [...recording.inputs(), ...(given?.inputs ?? []), ...(options.inputs ?? [])],
    warnings: [
      recording.warnings(),
      occurrences.warnings(),
      warnings,
      given?.warnings ?? [],
      options.warnings ?? [],
    ].flat(),
  });
  const waived = applyRowWaivers(inProblems(found), options.cases ?? [], occurrences, result.inputs);
  if (!options.occurrences) occurrences.close();
  return {
    ...result,
    invariants: result.invariants.map((row) => ({ ...row, unlock: needs?.get(row.id) ?? row.unlock })),
    // What else a run reaches, such as the sizes of fleets, is the same on every row of a log.
    ...(unjudged && { reached: { situation: result.reached.situation ?? {}, tier: result.reached.tier ?? {} } }),
    ...waived,
    log: { ...log, ...times, ...(unjudged && { unjudged }) },
  };
}
