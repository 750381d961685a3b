import { fails, holds, type Invariant } from "../../judge/invariant.js";
import { allowsRefusal, PLACES, type Place } from "../../judge/timeline/places.js";
import { named } from "../../wording/names.js";

export const givenOnce: Invariant = {
  id: "given-once",
  summary:
    "A step is given or refused only while it waits: not before it comes, not twice, and not after it has ended.",
  details:
    "A step waits again when its agent leaves under `on_leave: requeue`, and may be given again after a failure under `on_fail: retry`. A step that is cancelled or lost has no further decision.",
  needs: "timeline",
  part: "choice",
  unlock: "any decision in a timeline",
  judgeFirst({ state, step, decision: { agent } }) {
    const place = state.recall(PLACES, step.id);
    if (place?.status === "waiting" || (agent === null && allowsRefusal(place))) return holds;
    const decided = agent === null ? "was refused" : `went to ${named(agent)}`;
    return fails(
      "not-waiting",
      `${decided} ${when(place)}`,
      place ? "have no further decision" : "have no decision yet",
    );
  },
};

function when(place: Place | undefined): string {
  if (!place) return "before it was submitted";
  if (place.status === "running") return `while ${named(place.agent)} was running it`;
  if (place.status === "lost") return "after it was lost with its agent";
  return place.status === "finished" || place.status === "failed"
    ? `after it had ${place.status}`
    : `after it was ${place.status}`;
}
