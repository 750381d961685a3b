import { compileExpression, stepReader } from "../../contract/expression.js";
import type { Admission } from "../../judge/hooks.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import type { Step } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import type { Feature, Suggestion } from "../feature.js";
import { numericFields } from "../fields/numeric.js";
import { fewestTaken, mostTaken, noteExtra } from "../slots/taken.js";
import { withinSlots } from "../slots/within-slots.js";
import { generateSizes } from "./generate.js";
import { heldQueue } from "./held-queue.js";

const LARGE = "a step that takes several slots";
const SHARED = "a large step beside another";

const A_LARGE_STEP: MustSee = {
  id: "timeline.size",
  cause: "the contract has `size`, and no step of more than one slot was ever given to an agent that has `slots`",
  mend: "Check that `size` can be more than 1, and that some agents have that many slots.",
  seenIn: inState(LARGE),
};

/** A step may take more than one slot. */
export const size: Feature = (contract) => {
  const { timeline, skip } = contract;
  if (!timeline?.slots) return {};
  if (timeline.size === undefined) return { suggestions: numericFields(contract, "step").map(suggestion) };
  const expression = compileExpression(timeline.size, contract, "size");
  const sizeOf = stepReader(timeline.size, contract, "size");
  const hasQueue = timeline.queue !== "none";
  return {
    admissions: admissions(sizeOf, expression.reads, skip.includes(withinSlots.id) ? "doubt" : "no"),
    ...(hasQueue && { admissionsOver: (below) => [heldQueue(sizeOf, below)] }),
    caption: (step) => (sizeOf(step) > 1 ? counted(sizeOf(step), "slot") : undefined),
    states: [LARGE, SHARED],
    mustSee: [A_LARGE_STEP],
    follow: {
      move({ from, to }, tracker) {
        const extra = sizeOf(to.step) - 1;
        if (extra === 0) return;
        noteExtra(from, -extra, tracker);
        noteExtra(to, extra, tracker);
        if (to.status !== "running" || tracker.members.get(to.agent)?.slots === undefined) return;
        tracker.reached.add(LARGE);
        if (tracker.load(to.agent) > 1) tracker.reached.add(SHARED);
      },
    },
    generate: generateSizes(expression, contract),
  };
};

/** `slots` speaks for an agent that has no slot at all, or none free. These two add the agents that have too few. */
function admissions(sizeOf: (step: Step) => number, reads: string[], whenFull: "doubt" | "no"): Admission[] {
  const shared = { id: withinSlots.id, symptom: "full-agent", dependsOnStep: true } as const;
  const needs = (step: Step): string => `and the step takes ${sizeOf(step)}`;
  return [
    {
      ...shared,
      condition: "lasting",
      reads: [...reads, "agent.slots"],
      admits: ({ slots }, step) => (slots && slots < sizeOf(step) ? whenFull : "yes"),
      reason: ({ slots = 0 }, step) => `has only ${counted(slots, "slot")}, ${needs(step)}`,
    },
    {
      ...shared,
      condition: "passing",
      admits({ id, slots }, step, state) {
        const size = slots ? sizeOf(step) : 1;
        if (!slots || size === 1 || size > slots || mostTaken(state, id) + size <= slots) return "yes";
        const free = slots - fewestTaken(state, id);
        if (free <= 0) return "yes";
        return free < size ? whenFull : "doubt";
      },
      reason: ({ id, slots = 0 }, step, state) =>
        slots - fewestTaken(state, id) < sizeOf(step)
          ? `has ${slots - fewestTaken(state, id)} of its ${slots} slots free, ${needs(step)}`
          : "may have too few slots free, with steps that may or may not have been requeued",
    },
  ];
}

function suggestion(field: string): Suggestion {
  return { add: { timeline: { size: field } }, meaning: `give each step as many slots as \`${field}\` says` };
}
