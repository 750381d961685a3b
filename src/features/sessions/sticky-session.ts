import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { named, oneOf } from "../../wording/names.js";
import { homesOf, wasHadBy } from "./session.js";

export const stickySession: Invariant = {
  id: "sticky-session",
  summary: "The steps of one session stay with one agent for as long as it is able to take them.",
  details:
    "A step may go back to any agent that its session has had, except under `latest`. Once the last agent has left or been updated, or the session has been unused for 30 minutes, it may move. Pinned and fallback steps are exempt. Under `hashed`, a step is compared only with the one before it, and only if both had the same tags and the same able agents, with none in doubt.",
  needs: "timeline.sessions",
  when: ({ timeline }) => timeline !== undefined && timeline.sessions !== "none",
  part: "choice",
  unlock: "a second step of a session, with its agent and one more able to take it",
  judge(view) {
    const { decision, step, expected, contract } = view;
    const homes = homesOf(view);
    if (decision.agent === null || !homes) return notJudged;
    const isAllowed = (id: string): boolean =>
      contract.timeline?.sessions === "latest" ? homes.includes(id) : wasHadBy(id, view);
    if (!isAllowed(decision.agent)) {
      const seen = `went ${wasHadBy(decision.agent, view) ? "back " : ""}to ${named(decision.agent)}, though its session ${named(step.session ?? "")} is with ${oneOf(homes)}`;
      return fails("session-moved", seen, `go to ${oneOf(homes)}`);
    }
    // In a burst, another choice might have been lawful in another order of the steps, so nothing is surely tested.
    if (view.scenario.events?.[view.state.event]?.type === "burst") return notJudged;
    return [...expected.eligible.keys(), ...expected.tolerated.keys()].some((id) => !isAllowed(id)) ? holds : notJudged;
  },
};
