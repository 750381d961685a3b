import type { Admission } from "../../judge/admission.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import { type Exemption, PLACES } from "../../judge/timeline/places.js";
import type { Feature } from "../feature.js";
import { givenOnce } from "../timeline/given-once.js";
import { mayHaveFailed, noteFailure } from "./failures.js";

const RETRIED = "a failed step given again";

const OPTIONAL: Exemption = { reason: "has failed, and need not be retried", allowsRefusal: true };

/** `on_fail: retry`: a step that fails waits again. The router may give it again, and has to only if `attempts` says so. */
export const retry: Feature = ({ timeline }) => {
  if (timeline?.on_fail !== "retry") return {};
  const exemption = timeline.attempts?.owed ? undefined : OPTIONAL;
  return {
    admissions: [notWhereItFailed],
    ...(timeline.attempts?.max !== 1 && { states: [RETRIED], mustSee: [A_RETRY] }),
    follow: {
      move({ from, to }, tracker) {
        const { step } = from;
        if (from.status === "waiting" && from.again === "retry" && to.status === "running")
          tracker.reached.add(RETRIED);
        if (from.status !== "running" || to.status !== "failed") return;
        noteFailure(step, from.agent, true, tracker);
        // If that was its last attempt, `attempts` has already put the step elsewhere.
        if (tracker.isAt(to)) tracker.makeWait(step, { again: "retry", exemption });
      },
    },
  };
};

/** Some routers keep a retry away from the agents that failed it and some do not, so those agents are in doubt. */
const notWhereItFailed: Admission = {
  id: givenOnce.id,
  condition: "lasting",
  admits({ id }, step, state) {
    const place = state.recall(PLACES, step.id);
    return place?.status === "waiting" && place.again && mayHaveFailed(state, step, id) ? "doubt" : "yes";
  },
  reason: () => "has failed this step before",
};

const A_RETRY: MustSee = {
  id: "timeline.on_fail",
  cause: "the contract says `on_fail: retry`, and no failed step was ever retried",
  mend: "Check that `events` has `fail`, and `wait` too if the router backs off. If the router never retries, remove `on_fail`.",
  seenIn: inState(RETRIED),
};
