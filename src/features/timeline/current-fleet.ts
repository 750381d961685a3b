import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { instead } from "../../judge/timeline/conditions.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Memory } from "../../judge/timeline/places.js";
import { registrations } from "../../scenario/events.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Scenario } from "../../scenario/types.js";
import { named } from "../../wording/names.js";

export const LEFT = new Table<true>();
export const JOINED = new Table<number>();

/** The event at which the agent last joined. It is -1 for a member of the first fleet. */
export function joinedAt(memory: Memory, id: string): number {
  return memory.recall(JOINED, id) ?? -1;
}

const everMembers = rememberedFor((scenario: Scenario) => new Set(registrations(scenario).map(({ id }) => id)));

export const currentFleet: Invariant = {
  id: "current-fleet",
  summary: "A step goes only to an agent that is a member at that moment.",
  details: "An id that is nowhere in the timeline is a `well-formed` defect instead.",
  needs: "timeline",
  when: ({ timeline }) => timeline?.events.some((type) => type === "join" || type === "leave") === true,
  part: "choice",
  unlock: "a decision after an agent has left, or before one joins",
  judgeFirst(view) {
    const { decision, state, scenario } = view;
    const { byId } = state.fleet;
    if (decision.agent === null || byId.has(decision.agent))
      return byId.size < everMembers(scenario).size ? holds : notJudged;
    const why = state.recall(LEFT, decision.agent) ? "has left" : "has not joined yet";
    return fails("absent-agent", `went to ${named(decision.agent)}, which ${why}`, instead(view));
  },
};
