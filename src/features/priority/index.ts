import { compileExpression, stepReader } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import type { TimelineWriter } from "../../generate/timeline/script.js";
import type { Step, Value } from "../../scenario/types.js";
import type { Feature, Suggestion } from "../feature.js";
import { redrawing } from "../fields/numeric.js";
import { firstInLine } from "../queue/groups.js";
import { priorityFirst } from "./priority-first.js";
import { script } from "./script.js";

const MIXED_QUEUE = "a queue of two priorities";

/** Waiting steps with a higher priority go first. */
export const priority: Feature = (contract) => {
  const always = {
    invariants: [priorityFirst],
    symptoms: { choice: { "priority-passed": "A step was given ahead of a waiting one of a higher priority." } },
  };
  const source = contract.timeline?.priority;
  if (source === undefined) return { ...always, suggestions: suggestionsFor(contract) };
  const urgency = stepReader(source, contract, "priority");
  const redrawn = redrawing("step", compileExpression(source, contract, "priority"), contract);
  /** The main step with another priority. If that comes from no own field, or from the user's plan, any step must do. */
  const variant = (writer: TimelineWriter, isOwnPlan: boolean): Step => {
    const step = isOwnPlan ? writer.mainStep : redrawn(writer.mainStep, writer.draw);
    return step === writer.mainStep ? writer.stepForMainAgent() : step;
  };
  return {
    ...always,
    urgency,
    states: [MIXED_QUEUE],
    follow: {
      // A priority that is no number is an error even if the step never has to wait.
      waits: ({ step }) => urgency(step),
      queued({ step, isOwed }, tracker) {
        if (!isOwed || tracker.reached.has(MIXED_QUEUE)) return;
        if (firstInLine(tracker).some((other) => urgency(other.step) !== urgency(step)))
          tracker.reached.add(MIXED_QUEUE);
      },
    },
    generate: ({ given }) => ({ script: script(urgency, (writer) => variant(writer, given.plans !== undefined)) }),
  };
};

/** A router that seems to jump its queue may be going by any of the step's own fields. */
function suggestionsFor({ timeline, fields }: Contract): Suggestion[] {
  if (timeline?.queue !== "fifo") return [];
  return Object.entries(fields.step).flatMap(([name, values]) =>
    ordersBy(`step.${name}`, values).map(([source, first]) => ({
      add: { timeline: { priority: source } },
      meaning: `give steps first if their \`${name}\` is ${first}`,
    })),
  );
}

const MOST_LABELS = 6;

function ordersBy(field: string, values: Value[]): [source: string, first: string][] {
  if (!values.some((value) => typeof value === "number")) {
    const labels = values.filter((value) => typeof value !== "object").map((value) => JSON.stringify(value));
    return labels.slice(0, MOST_LABELS).map((label) => [`${field} == ${label} ? 1 : 0`, label]);
  }
  const orZero = values.includes(null) ? `${field} == null ? 0 : ` : "";
  return [
    [`${orZero}${field}`, "higher"],
    [`${orZero}-${field}`, "lower"],
  ];
}
