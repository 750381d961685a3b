import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isAble } from "../../judge/timeline/conditions.js";
import { PLACES } from "../../judge/timeline/places.js";
import { named } from "../../wording/names.js";
import { firstInLine, someWaiting } from "../queue/groups.js";
import { isOwedTo } from "../queue/no-idle-wait.js";

export const priorityFirst: Invariant = {
  id: "priority-first",
  summary: "An agent does not take a step while it is able to take a waiting one of a higher priority.",
  details:
    "Only an owed step is protected, and not during the event at which it arrives, waits again or sees its last dependency finish. A requeued or retried step keeps its priority.",
  needs: "timeline.priority",
  part: "choice",
  unlock: "two waiting steps of different priorities that one agent is able to take",
  judge({ state, step, decision, suite }) {
    const place = state.recall(PLACES, step.id);
    const winner = decision.agent === null ? undefined : state.fleet.byId.get(decision.agent);
    if (!winner || place?.status !== "waiting") return notJudged;
    const own = suite.urgency(step);
    const passed = firstInLine(state).find(
      ({ step: other }) => suite.urgency(other) > own && isOwedTo(winner, other, state, suite),
    )?.step;
    if (passed) {
      const first = named(passed.id);
      const seen = `has priority ${own}, and went to ${named(winner.id)} while ${first} waits with priority ${suite.urgency(passed)}`;
      return fails("priority-passed", seen, `wait until ${first} has been given`);
    }
    if (!place.isOwed || place.event === state.event) return notJudged;
    const hasRival = someWaiting(state).some(
      ({ step: other }) => suite.urgency(other) < own && isAble(winner, other, state, suite),
    );
    return hasRival && isOwedTo(winner, step, state, suite) ? holds : notJudged;
  },
};
