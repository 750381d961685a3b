import { unitOf } from "../../result/outcome.js";
import type { Defect, RunResult } from "../../result/run.js";
import type { Waiver } from "../../scenario/case.js";
import { counted, number } from "../text.js";
import { occurrenceFacts } from "./log.js";
import { type Fact, present } from "./table.js";

/** How often a defect struck. */
export function struck({ count, steps }: Defect, run: RunResult): string {
  if (count === 0) return "in a saved case";
  const scenarios = `${number(count)} of ${counted(run.runs, run.kind === "replay" ? "saved case" : unitOf(run))}`;
  return isRecording(run) && !run.log?.unjudged && steps > 0 ? `${counted(steps, "step")} in ${scenarios}` : scenarios;
}

/** What a reader must know before replaying it; nothing if it simply recurs. */
export function recurrence({ recurs, frequency, preceded_by = [] }: Defect, run: RunResult): string | undefined {
  if (frequency)
    return `It fails by chance: this case failed ${frequency.failed} of ${counted(frequency.asked, "time")}.`;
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

/** Everything about a defect that fits on a line, as the report files list it. */
export function defectFacts(defect: Defect, run: RunResult, together: Defect[] = [defect]): Fact[] {
  return present([
    ["invariant", defect.invariant],
    ["struck", struck(defect, run)],
    ...occurrenceFacts(together),
    ["step", defect.step],
    ["fleet", defect.involved && "yours, whole. Only the agents that matter are shown"],
    ["expected", defect.expected],
    ["seen", defect.seen],
    ["note", recurrence(defect, run)],
    ["waived", defect.waiver && waiverText(defect.waiver)],
  ]);
}
