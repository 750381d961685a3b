import type { Cause } from "../../judge/experiments.js";
import { noFalseRefusal } from "../refusals/no-false-refusal.js";
import { preferredAgents } from "./preferred-winner.js";

/**
 * A filter that is too strict, as with `<` for `<=`, refuses a step if it drops the only agent, and picks the second best if
 * it drops the best. That is one bug, and the ranking is innocent.
 */
export const overlookedCause: Cause = {
  invariant: noFalseRefusal.id,
  order: 100,
  parts: ["choice"],
  finding: "With no other agent to choose, the step is refused, so the router does not take that one to be eligible.",
  remove(view, symptom) {
    if (symptom !== "wrong-winner") return undefined;
    const { scenario, expected } = view;
    const best = preferredAgents(view);
    const isRival = (id: string): boolean =>
      !best.includes(id) && (expected.eligible.has(id) || expected.tolerated.has(id));
    return { ...scenario, agents: scenario.agents.filter(({ id }) => !isRival(id)) };
  },
  passingClears: true,
  implicated: (_, after) => after.decision.agent === null,
};
