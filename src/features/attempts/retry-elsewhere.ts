import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { owed } from "../../judge/timeline/conditions.js";
import { named, oneOf } from "../../wording/names.js";
import { hasSurelyFailed } from "../retry/failures.js";

export const retryElsewhere: Invariant = {
  id: "retry-elsewhere",
  summary: "A step does not go back to an agent that has failed it while another is able to take it.",
  details: "An agent that has left and joined again since it failed the step may have it again.",
  needs: "timeline.attempts",
  when: ({ timeline }) => timeline?.attempts?.elsewhere === true,
  part: "choice",
  unlock: "a retry while both the agent that failed it and another could take it",
  judge({ state, step, decision: { agent }, expected, suite }) {
    if (agent === null || expected.eligible.size === 0) return notJudged;
    const shunned = [...expected.tolerated.keys()].filter((id) => hasSurelyFailed(state, step, id));
    if (shunned.length === 0 || !owed(step, state, suite)) return notJudged;
    if (!shunned.includes(agent)) return holds;
    const others = oneOf(expected.eligible.keys());
    const seen = `went back to ${named(agent)}, which has failed it, though ${others} is able to take it`;
    return fails("retried-in-place", seen, `go to ${others}`);
  },
};
