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
  finding: "It is passed over even as the only eligible agent, so the mistake is not in the ranking.",
  remove(view, symptom) {
    if (symptom !== "wrong-winner") return undefined;
    const { scenario, expected } = view;
    const best = preferredAgents(view);
    const isRival = (id: string): boolean =>
      !best.includes(id) && (expected.eligible.has(id) || expected.tolerated.has(id));
    return { ...scenario, agents: scenario.agents.filter(({ id }) => !isRival(id)) };
  },
  passingClears: true,
  // With fewer agents, earlier steps may have filled the preferred one, and then it is rightly passed over.
  implicated: (_, { expected: { eligible }, decision }) => eligible.size > 0 && !eligible.has(decision.agent ?? ""),
};
