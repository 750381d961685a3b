import { listed } from "../wording/names.js";
import { counted } from "../wording/numbers.js";
import type { Gap, RunResult } from "./run.js";

/** The ways in which the exploration of a user's own app saw too little of it. */
export function explorationGaps({
  exploration,
  unplayable = {},
}: Pick<RunResult, "exploration" | "unplayable">): Gap[] {
  if (!exploration) return [];
  const { agents, handoffs, unreached, untried = [], left } = exploration;
  if (left > 0) {
    const cause = `the exploration was cut short, with at least ${counted(left, "run")} still to make`;
    return [
      {
        cause,
        mend: "Raise --runs or --time, and mend any hang. An adapter that keeps the app loaded is far quicker.",
      },
    ];
  }
  const [reason] = Object.keys(unplayable);
  if (reason)
    return [
      {
        cause: "some paths could not be played, so what lies beyond them is unknown",
        mend: `The first reason was: ${reason}`,
      },
    ];
  if (untried.length > 0)
    return [
      {
        cause: `${listed(untried)} may hand off, and could not be tried`,
        mend: "Add the agent to the fleet, or give it its `handle`, and force no other tool before it. If it is no hand-off, list it in an agent's `not_handoffs`.",
      },
    ];
  // An agent that nobody lists is meant to be out of reach, and the report says that it is.
  const missed =
    unreached.length * 2 > agents.length ? unreached : unreached.filter((id) => handoffs.some(({ to }) => to === id));
  const mend = "Give an agent whose tool has no known form its `handle`, or take it out of the fleet.";
  return missed.length > 0 ? [{ cause: `${listed(missed)} never ran`, mend }] : [];
}
