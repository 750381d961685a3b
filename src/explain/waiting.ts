import type { JudgingSuite } from "../judge/hooks.js";
import { isHeld, unsureHolder, type Waiting } from "../judge/timeline/places.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Step } from "../scenario/types.js";

/** What is known of a step that waits, apart from who could take it. */
export interface Wait {
  step: string;
  /** An `owed` step must be given once an agent is able, an `optional` one may be, and a `held` one must not be yet. */
  terms: "owed" | "optional" | "held";
  again: Waiting["again"];
  /** Absent if all the scenario's steps have the same. */
  priority?: number;
  /** The agent on which it may in fact still be running. */
  mayRunOn?: string;
  /** Each follows the step's name: "may have timed out". */
  notes: string[];
}

const AGAIN = { requeue: "was requeued", retry: "is owed a retry" };

const prioritiesOf = rememberedFor((suite: JudgingSuite) =>
  rememberedFor((steps: Step[]) => new Set(steps.map(suite.urgency))),
);

export function explainWait(place: Waiting, steps: Step[], suite: JudgingSuite): Wait {
  const { step, again, exemption, exemptions, isOwed } = place;
  const priority = prioritiesOf(suite)(steps).size > 1 ? suite.urgency(step) : undefined;
  return {
    step: step.id,
    terms: isOwed ? "owed" : isHeld(place) ? "held" : "optional",
    again,
    priority,
    mayRunOn: unsureHolder(place),
    notes: [
      ...(priority === undefined ? [] : [`has priority ${priority}`]),
      ...(again && !exemption ? [isOwed || again === "requeue" ? AGAIN[again] : "has failed"] : []),
      ...exemptions.map(({ reason }) => reason),
    ],
  };
}
