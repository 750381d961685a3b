import { openRecording } from "../../inputs/recording.js";
import type { RunResult } from "../../result/run.js";
import { bySeverity } from "../../result/severity.js";
import { applyWaivers, today, withWaiver } from "../../result/waivers.js";
import { compact } from "../../scenario/compact.js";
import type { Contract } from "../../scenario/contract.js";
import { examineRecorded } from "../examine.js";
import type { SavedScenario } from "../replay.js";
import { type RunBasics, runResult } from "../result.js";
import { defectOf, type Strike } from "../strike.js";
import { count, emptyTally, withCounts } from "../tally.js";
import type { Extent } from "./check.js";

interface RecordingOptions extends RunBasics, Pick<Extent, "onProgress"> {
  contract: Contract;
  /** Only their waivers count, as there is no target to replay them on. */
  cases?: SavedScenario[];
}

/** Judges what some router really did. It cannot be asked again, so each defect's case is its smallest recorded row. */
export async function checkRecording(path: string, options: RecordingOptions): Promise<RunResult> {
  const { contract, signal, onProgress } = options;
  const recording = openRecording(path);
  const tally = emptyTally();
  const smallest = new Map<string, Strike>();
  const size = ({ scenario }: Strike): number => scenario.agents.length + scenario.steps.length;
  for await (const { line, scenario, decisions } of recording.rows) {
    if (signal?.aborted) break;
    const examination = examineRecorded(scenario, decisions, contract);
    count(tally, examination, line - 1);
    for (const strike of examination.strikes) {
      const known = smallest.get(strike.id);
      if (!known || size(strike) < size(known)) smallest.set(strike.id, strike);
    }
    onProgress?.(tally.runs, undefined);
  }

  const defects = [...tally.sightings.values()].map((sighting) => ({
    ...withCounts(defectOf(smallest.get(sighting.strike.id) ?? sighting.strike, "unconfirmed"), [sighting], tally),
    original: compact(sighting.strike.scenario),
  }));
  const cases = (options.cases ?? []).flatMap(({ file, saved }) =>
    saved?.waiver
      ? [
          withWaiver(
            { file, id: saved.id, invariant: saved.invariant, outcome: "not-judged", defects: [] },
            saved.waiver,
            today(),
          ),
        ]
      : [],
  );
  return {
    ...runResult("check", path, contract, tally, { ...options, inputs: [recording.hash(), ...(options.inputs ?? [])] }),
    defects: applyWaivers(defects.sort(bySeverity), cases, today()),
    cases,
  };
}
