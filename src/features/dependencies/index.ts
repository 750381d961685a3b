import { mustWait } from "../../judge/timeline/conditions.js";
import { allowsRefusal, PLACES } from "../../judge/timeline/places.js";
import type { StepView } from "../../judge/view.js";
import type { Feature, Suggestion } from "../feature.js";
import { dependenciesFirst } from "./dependencies-first.js";
import { DOOMED, exempts, follow, HALF_READY, IS_DOOMED, RELEASED } from "./pending.js";
import { script } from "./script.js";

const DEPENDENCIES: Suggestion = {
  add: { timeline: { dependencies: true } },
  meaning: "hold a step until those in its `after` have finished",
};

/** A step waits until the steps in its `after` have finished. */
export const dependencies: Feature = ({ timeline }) => {
  const always = {
    invariants: [dependenciesFirst],
    symptoms: { gate: { "given-too-soon": "A step was given though a step that it depends on had not finished." } },
  };
  if (!timeline) return always;
  if (!timeline.dependencies) return { ...always, suggestions: [DEPENDENCIES] };
  const canDoom =
    timeline.events.includes("cancel") || (timeline.events.includes("fail") && timeline.on_fail === "drop");
  return {
    ...always,
    exempts,
    follow,
    mayGiveUp: mayBeDoomed,
    states: [RELEASED, HALF_READY, ...(canDoom ? [DOOMED] : [])],
    generate: (setting) => ({ script: script(setting) }),
    shortTimelines: { steps: [{ after: ["s1"] }] },
  };
};

/** Whether one of the steps that this depends on, directly or not, has ended without finishing or could be refused now. */
function mayBeDoomed({ step, state, suite }: StepView): boolean {
  if (step.after && state.recall(IS_DOOMED, step.id)) return true;
  // A set also goes through what is added on the way.
  const upstream = new Set(step.after);
  for (const id of upstream) {
    const place = state.recall(PLACES, id);
    if (!place || place.status === "finished" || place.status === "running") continue;
    if (place.status !== "waiting" || allowsRefusal(place) || !mustWait(place.step, state, suite)) return true;
    for (const other of place.step.after ?? []) upstream.add(other);
  }
  return false;
}
