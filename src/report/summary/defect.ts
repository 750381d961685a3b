import type { Defect, RunResult } from "../../result/run.js";
import type { Waiver } from "../../scenario/case.js";
import { counted, number } from "../text.js";

/** How often a defect struck. */
export function struck({ count, steps }: Defect, run: RunResult): string {
  if (count === 0) return "in a saved case";
  const scenarios = `${number(count)} of ${counted(run.runs, "scenario")}`;
  return isRecording(run) && steps > 0 ? `${counted(steps, "step")} in ${scenarios}` : scenarios;
}

/** What a reader must know before replaying it; nothing if it simply recurs. */
export function recurrence({ recurs, preceded_by = [] }: Defect, run: RunResult): string | undefined {
  if (recurs === "flaky") return "Flaky: it did not recur reliably on a fresh target, so a replay may pass.";
  if (recurs === "after-history") {
    return `It recurs only after ${counted(preceded_by.length, "earlier request")}, which its case holds.`;
  }
  if (isRecording(run)) return "A recording cannot be asked again: to replay it, add --target or --exec.";
  return recurs === "unconfirmed" ? "Unconfirmed: it was not asked again on a fresh target." : undefined;
}

export function waiverText({ reason, expires }: Waiver): string {
  return expires === undefined ? reason : `${reason} (until ${expires})`;
}

function isRecording(run: RunResult): boolean {
  return run.kind === "check" && run.target_flags.length === 0;
}
