import type { Violation } from "../../../explain/explanation.js";
import { compact } from "../../../scenario/compact.js";
import { exact } from "../../../wording/numbers.js";
import { funnelLines, headingOf } from "../../terminal/funnel.js";
import { factLines, indented, tableLines } from "../../terminal/layout.js";
import { scenarioFacts } from "../../terminal/scenario.js";
import { printable } from "../../text.js";
import { ownerChanges, totalChanges } from "./changes.js";
import { type Experiment, settingOf } from "./experiment.js";
import { outcomeTotals } from "./sums.js";

export function traceText({ funnels, violations, scenario, decisions, isAnswered }: Experiment): string {
  const events = scenario.events ? factLines(scenarioFacts(compact(scenario), isAnswered ? { decisions } : {})) : [];
  const steps = funnels.map((funnel) => {
    const broken = violations.filter(({ step }) => step === funnel.step);
    return [headingOf(funnel), ...indented([...funnelLines(funnel), ...broken.map(breachLine)])];
  });
  const others = violations.filter(({ step }) => !funnels.some((funnel) => funnel.step === step));
  return [events, ...steps, others.map(breachLine)]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function breachLine({ invariant, message }: Violation): string {
  return printable(`✗ ${invariant}  ${message}`);
}

/** What was on screen when the notes were exported, so that they can be understood later. */
export function observations(title: string, experiment: Experiment, baseline: Experiment | undefined): string {
  const totals = [...outcomeTotals(experiment)].map(([name, total]) => `${name} ${exact(total)}`).join(", ");
  const compared = baseline
    ? [
        `Baseline: ${settingOf(baseline)}`,
        ...[totalChanges, ownerChanges].map((changes) => tableLines(changes(baseline, experiment)).join("\n")),
      ]
    : [];
  return [`--- ${title}: ${settingOf(experiment)}\n${totals}`, ...compared, traceText(experiment)].join("\n\n");
}
