import type { Admission } from "../../judge/admission.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import { Table } from "../../judge/timeline/journal.js";
import { PLACES } from "../../judge/timeline/places.js";
import type { Feature } from "../feature.js";
import { givenOnce } from "../timeline/given-once.js";

const RETRIED = "a failed step given again";

/** For each step, the agents on which it has failed. */
const FAILED_ON = new Table<string[]>();

/** `on_fail: retry`: a step that fails waits again. The router may give it again, but does not have to. */
export const retry: Feature = ({ timeline }) => {
  if (timeline?.on_fail !== "retry") return {};
  return {
    admissions: [notWhereItFailed],
    states: [RETRIED],
    mustSee: [A_RETRY],
    follow: {
      move({ from, to }, tracker) {
        const { step } = from;
        if (from.status === "waiting" && from.again === "retry" && to.status === "running")
          tracker.reached.add(RETRIED);
        if (from.status !== "running" || to.status !== "failed") return;
        tracker.note(FAILED_ON, step.id, [...(tracker.recall(FAILED_ON, step.id) ?? []), from.agent]);
        tracker.makeWait(step, "retry", false);
      },
    },
  };
};

/** Some routers keep a retry away from the agents that failed it and some do not, so those agents are in doubt. */
const notWhereItFailed: Admission = {
  id: givenOnce.id,
  condition: "passing",
  admits({ id }, step, state) {
    const place = state.recall(PLACES, step.id);
    const isRetry = place?.status === "waiting" && place.again === "retry";
    return isRetry && state.recall(FAILED_ON, step.id)?.includes(id) ? "doubt" : "yes";
  },
  reason: () => "has failed this step before",
};

const A_RETRY: MustSee = {
  id: "timeline.on_fail",
  cause: "the contract says `on_fail: retry`, and no failed step was ever retried",
  mend: "Check that `events` has `fail` and that the adapter passes it on. If the router never retries, remove `on_fail`.",
  seenIn: inState(RETRIED),
};
