import { type FormatVersion, formatVersionOf } from "../scenario/case.js";
import type { RunResult } from "./run.js";

/** The oldest format version in which all of a run's contracts and scenarios can be written. */
export function formatVersionOfRun({ contract, defects, ties = [] }: RunResult): FormatVersion {
  const all = [...defects, ...ties];
  return formatVersionOf(
    [contract, ...all.map((defect) => defect.contract)],
    all.flatMap(({ scenario, original, preceded_by = [] }) => [scenario, original, ...preceded_by]),
  );
}
