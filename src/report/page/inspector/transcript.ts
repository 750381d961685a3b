import { figure } from "../../../wording/numbers.js";
import { funnelLines, headingOf } from "../../terminal/funnel.js";
import { indented, tableLines } from "../../terminal/layout.js";
import { ownerChanges, totalChanges } from "./changes.js";
import { type Experiment, settingOf, totalsOf } from "./experiment.js";

export function traceText({ funnels }: Experiment): string {
  return funnels.map((funnel) => [headingOf(funnel), ...indented(funnelLines(funnel))].join("\n")).join("\n\n");
}

/** What was on screen when the notes were exported, so that they can be understood later. */
export function observations(title: string, experiment: Experiment, baseline: Experiment | undefined): string {
  const totals = [...totalsOf(experiment)].map(([name, total]) => `${name} ${figure(total)}`).join(", ");
  const compared = baseline
    ? [
        `Baseline: ${settingOf(baseline.inputs)}`,
        ...[totalChanges, ownerChanges].map((changes) => tableLines(changes(baseline, experiment)).join("\n")),
      ]
    : [];
  return [`--- ${title}: ${settingOf(experiment.inputs)}\n${totals}`, ...compared, traceText(experiment)].join("\n\n");
}
