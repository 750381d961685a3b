import type { Contract } from "../../contract/contract.js";
import { joined, type Loaded } from "../../inputs/loaded.js";
import type { LogMap } from "../../inputs/log/map.js";
import { openRecording, type Recording } from "../../inputs/recording.js";
import { quote, refuse, remark } from "../../inputs/wording.js";
import { inProblems } from "../../result/problems.js";
import type { CaseOutcome, RunResult } from "../../result/run.js";
import { applyWaivers, withWaiver } from "../../result/waivers.js";
import { compact } from "../../scenario/compact.js";
import { defaults } from "../../scenario/defaults.js";
import type { Agent, Policy, Scenario } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import { type Extent, keptWaivers } from "../check.js";
import { defectOf } from "../counterexample.js";
import type { SavedScenario } from "../replay.js";
import { type RunBasics, runResult } from "../result.js";
import { companionsOf, withCounts } from "../tally.js";
import { stepFieldsRead } from "./log-suite.js";
import { OccurrenceList } from "./occurrences.js";
import { surveyDecisions, surveyScenarios } from "./survey.js";

interface RecordingOptions extends RunBasics, Pick<Extent, "onProgress"> {
  contract: Contract;
  map?: LogMap;
  /** Asked once it is known what the file holds, since rows with their own scenario need no fleet. */
  given?(kind: Recording["kind"]): Loaded<{ agents?: Agent[]; policy?: Policy }>;
  /** Filled with every offending row. The caller closes it. */
  occurrences?: OccurrenceList;
  /** Only their waivers count, as there is no target to replay them on. */
  cases?: SavedScenario[];
}

/** Judges what some router really did. It cannot be asked again, so each defect's case is its smallest recorded row. */
export async function checkRecording(path: string, options: RecordingOptions): Promise<RunResult> {
  const { contract, map, signal, occurrences = new OccurrenceList() } = options;
  const recording = await openRecording(path, { ...stepFieldsRead(contract), map, signal });
  const given = options.given?.(recording.kind);
  const survey = { ...options, path, occurrences };
  const {
    tally,
    smallest,
    unjudged,
    needs,
    warnings: doubts = [],
  } = recording.kind === "scenarios"
    ? await surveyScenarios(recording.batches, survey)
    : await surveyDecisions(recording, baseOf(path, given?.value), survey);

  const { defects: where, ...times } = occurrences.summary();
  const found = [...tally.firstSeen.values()].map((first) => {
    const { id, scenario } = first.counterexample;
    const defect = withCounts(defectOf(smallest?.get(id) ?? first.counterexample, "unconfirmed"), [first], tally);
    const occurs_with = companionsOf(id, tally);
    return {
      ...defect,
      ...(occurs_with.length > 0 && { occurs_with }),
      original: compact(scenario),
      occurrences: where.get(id),
    };
  });
  const cases = (options.cases ?? []).flatMap(waiverOutcome);
  const { inputs, warnings } = joined(undefined, [
    {
      value: undefined,
      inputs: [recording.hash()],
      warnings: [...recording.warnings(), ...badTimes(path, occurrences), ...doubts],
    },
    given,
    { value: undefined, inputs: options.inputs ?? [], warnings: options.warnings ?? [] },
  ]);
  if (!options.occurrences) occurrences.close();
  const result = runResult("check", path, contract, tally, { ...options, inputs, warnings });
  return {
    ...result,
    invariants: result.invariants.map((row) => ({ ...row, unlock: needs?.get(row.id) ?? row.unlock })),
    // The rest is the same on every row of a log.
    ...(unjudged && { reached: { situation: result.reached.situation ?? {}, tier: result.reached.tier ?? {} } }),
    defects: applyWaivers(inProblems(found), keptWaivers(options.cases, cases)),
    cases,
    log: { unreadable: recording.unreadable, ...times, ...(unjudged && { unjudged }) },
  };
}

/** What each row of a log is judged in. */
function baseOf(path: string, { agents, policy }: { agents?: Agent[]; policy?: Policy } = {}): Scenario {
  if (!agents) refuse(path, undefined, "this log has one decision a row. Give the fleet to judge it against: --fleet.");
  return { agents, steps: [], policy: policy ?? defaults.policy() };
}

function waiverOutcome({ file, saved }: SavedScenario): CaseOutcome[] {
  if (!saved?.waiver) return [];
  const outcome: CaseOutcome = { file, id: saved.id, invariant: saved.invariant, outcome: "not-judged", defects: [] };
  return [withWaiver(outcome, saved)];
}

function badTimes(path: string, { badTimes: bad }: OccurrenceList): string[] {
  if (!bad) return [];
  const rows = `${counted(bad.rows, "row")} with such a time ${bad.rows === 1 ? "is" : "are"} judged, but not placed in time`;
  return [remark(path, bad.line, `${quote(bad.text)} is no time that reads in one way, such as ISO 8601. ${rows}.`)];
}
