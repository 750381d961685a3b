import type { Fails, Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import { contenders, refusalIsLawful, refusalWouldFail } from "../../judge/outcome.js";
import { owedLater } from "../../judge/timeline/conditions.js";
import type { StepView } from "../../judge/view.js";
import { oneOf } from "../../wording/names.js";

export const noFalseRefusal: Invariant = {
  id: "no-false-refusal",
  part: "refusal",
  summary: "If some agent is eligible, somebody gets the step.",
  details:
    "A refusal is lawful if similarity empties an untagged step, if every candidate was rejected, or if there is no bid or no offer. Without `merit`, the threshold for similarity is the router's own, so a refused untagged step that has similarity is not judged. In a timeline with no queue, a step may be refused when no agent is able. With a queue, it must wait if any member could take it once free and well.",
  unlock: "a step that some agent is eligible for",
  judge(view) {
    const { decision, expected } = view;
    if (expected.eligible.size === 0) return refusedInsteadOfWaiting(view) ?? notJudged;
    const lawful = decision.agent !== null || refusalIsLawful(view);
    if (lawful !== false) return lawful && refusalWouldFail(view) ? holds : notJudged;

    const resolved = decision.tier && decision.tier !== "unsatisfiable" ? `resolved as ${decision.tier}, then ` : "";
    const kind = decision.refusal ? ` (${decision.refusal.kind})` : "";
    return fails("step-refused", `${resolved}was refused${kind}`, `go to ${oneOf(contenders(view))}`);
  },
};

function refusedInsteadOfWaiting({ decision, step, state, suite }: StepView): Fails | undefined {
  if (decision.agent !== null || !state.scenario.events || !suite.waiting) return undefined;
  const later = owedLater(step, state, suite);
  return later && fails("step-refused", "was refused", `wait for ${oneOf(later.expected.eligible.keys())}`);
}
