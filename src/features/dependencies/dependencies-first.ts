import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isHeld, PLACES, type Place } from "../../judge/timeline/places.js";
import { named } from "../../wording/names.js";
import { progressOf, WAS_HELD } from "./pending.js";

export const dependenciesFirst: Invariant = {
  id: "dependencies-first",
  summary: "A step is not given until all the steps in its `after` have finished.",
  details:
    "If one of them ends in any other way, the step is never given, and may be refused or left waiting. A failure that is retried is no end.",
  needs: "timeline.dependencies",
  part: "choice",
  unlock: "a step that arrives before a step in its `after` has finished, and is given later",
  judgeFirst({ state, step, decision: { agent } }) {
    const place = step.after && state.recall(PLACES, step.id);
    if (agent === null || place?.status !== "waiting") return notJudged;
    if (!isHeld(place)) return state.recall(WAS_HELD, step.id) ? holds : notJudged;
    const unfinished = step.after?.filter((id) => progressOf(state, id) === "unfinished") ?? [];
    const statusOf = (id: string): Place["status"] => state.recall(PLACES, id)?.status ?? "waiting";
    const gone = unfinished.find((id) => statusOf(id) !== "waiting" && statusOf(id) !== "running");
    const id = gone ?? (unfinished[0] as string);
    const seen = `went to ${named(agent)}, though it depends on ${named(id)}, which ${WORDS[statusOf(id)]}`;
    return fails("given-too-soon", seen, gone ? "never be given" : `wait for ${named(id)} to finish`);
  },
};

const WORDS: Record<Place["status"], string> = {
  waiting: "still waits",
  running: "is still running",
  finished: "has finished",
  failed: "has failed",
  cancelled: "was cancelled",
  lost: "was lost with its agent",
  refused: "was refused",
};
