import type { Minimised } from "../../engine/minimise/minimise.js";
import type { ScenarioInput } from "../../scenario/types.js";
import { counted, printable } from "../text.js";
import { logFacts } from "./defects.js";
import { clipped, factLines, indented } from "./layout.js";
import { MARKS, paint } from "./paint.js";
import { scenarioFacts, sizesOf } from "./scenario.js";

export function minimisedReport({ defect, stopped }: Minimised): string {
  const size = (scenario: ScenarioInput): string => `${sizesOf(scenario)[0]} and ${sizesOf(scenario).at(-1)}`;
  const notes = [
    stopped && `${stopped} This is the smallest case so far.`,
    defect.recurs === "flaky" && "It did not fail again on a fresh target, so the router is flaky or keeps state.",
  ];
  return [
    `${MARKS.failed()} ${paint("bold", defect.id)}`,
    ...indented([
      clipped(defect.message),
      ...indented(factLines([...scenarioFacts(defect.scenario, defect), ...logFacts(defect)])),
      ...(defect.replay ? [paint("cyan", printable(defect.replay))] : []),
    ]),
    "",
    `From ${size(defect.original)} to ${size(defect.scenario)}, in ${counted(defect.calls, "call")}.`,
    ...notes.flatMap((note) => (note ? [paint("yellow", note)] : [])),
  ].join("\n");
}
