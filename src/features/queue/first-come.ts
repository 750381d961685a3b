import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isAble } from "../../judge/timeline/conditions.js";
import { hasFreePlace, PLACES } from "../../judge/timeline/places.js";
import { named } from "../../wording/names.js";
import { firstInLine, someWaiting } from "./groups.js";
import { isOwedTo } from "./no-idle-wait.js";

export const firstCome: Invariant = {
  id: "first-come",
  summary: "An agent takes the longest-waiting step of those that it is able to take.",
  details:
    "The steps of one burst have no order among themselves. A step that is requeued or retried, or has dependencies, may take any place in the queue. Under `priority`, only steps of one priority are compared. Steps that are given at one event may be listed in any order. A step that the agent cannot take holds nobody up.",
  needs: "timeline.queue",
  when: ({ timeline }) => timeline?.queue === "fifo",
  part: "choice",
  unlock: "two waiting steps that one agent is able to take",
  judge({ state, step, decision, suite }) {
    const place = state.recall(PLACES, step.id);
    const winner = decision.agent === null ? undefined : state.fleet.byId.get(decision.agent);
    if (!winner || place?.status !== "waiting" || hasFreePlace(place)) return notJudged;
    const isEqual = (other: typeof step): boolean => suite.urgency(other) === suite.urgency(step);
    const isOwed = (other: typeof step): boolean => isOwedTo(winner, other, state, suite);

    const passed = firstInLine(state).find(
      (other) => !hasFreePlace(other) && other.event < place.event && isEqual(other.step) && isOwed(other.step),
    );
    if (passed) {
      const first = named(passed.step.id);
      const seen = `went to ${named(winner.id)} ahead of ${first}, which came earlier and still waits`;
      return fails("queue-jumped", seen, `wait until ${first} has been given`);
    }
    // The order was tested only if the winner could also have taken a later step, which would have been a failure.
    const hasRival = someWaiting(state).some(
      (other) =>
        other.event > place.event &&
        !hasFreePlace(other) &&
        isEqual(other.step) &&
        isAble(winner, other.step, state, suite),
    );
    return hasRival && place.isOwed && isOwed(step) ? holds : notJudged;
  },
};
