import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { PLACES } from "../../judge/timeline/places.js";
import { named } from "../../wording/names.js";
import { ordinal } from "../../wording/numbers.js";
import { COUNTS, countsOf } from "./counts.js";

export const attemptsCapped: Invariant = {
  id: "attempts-capped",
  summary: "A step is not given again once it has failed `max` times, or after a final failure.",
  details:
    "Only failures count, since a requeue may or may not use up an attempt. The router may refuse the step after its last failure, or make no decision.",
  needs: "timeline.attempts",
  when: ({ timeline }) => timeline?.attempts?.max !== undefined || timeline?.attempts?.final === true,
  part: "choice",
  unlock: "a step that fails `max` times, or a final failure",
  judgeFirst({ state, step, decision: { agent } }) {
    const { given, failed, endedBy } = countsOf(state, step);
    if (agent === null || !endedBy || state.recall(PLACES, step.id)?.status !== "failed") return notJudged;
    const expected = "be refused, or have no further decision";
    if (endedBy === "final") return fails("retried-final", `went to ${named(agent)} after a final failure`, expected);
    const seen = `was given for the ${ordinal(given + 1)} time, to ${named(agent)}, though \`max\` is ${failed}`;
    return fails("retried-too-often", seen, expected);
  },
  judgeEvent(tracker) {
    const event = tracker.scenario.events?.[tracker.event];
    return event?.type === "fail" && tracker.recall(COUNTS, event.step)?.endedBy ? holds : notJudged;
  },
};
