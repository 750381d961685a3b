import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { oneOf } from "../../wording/names.js";
import { isRecovering } from "../recovery/exhaustion.js";

export const fallsBack: Invariant = {
  id: "falls-back",
  part: "refusal",
  needs: "fallback",
  summary:
    "A step that nobody is eligible for is not refused while the contract's `fallback` names an agent that keeps every rule.",
  details:
    "Which of several fallback agents wins is free. A step that goes to any other agent fails `single-agent-coverage`, or the rule that it breaks. A refusal is not judged in an auction or a market, if the checker rejects some agent's result, or if an agent with the step's tags is only full or unwell. With a queue, the step may wait.",
  unlock: "a step that nobody is eligible for, and an agent of which `fallback` is true",
  judge(view) {
    const { contract, decision, expected, step } = view;
    const mayFindNobody = contract.bids || contract.prices || (isRecovering(view) && step.rejects.length > 0);
    if (expected.owedTo.length === 0 || mayFindNobody) return notJudged;
    if (decision.agent === null) return fails("no-fallback", "was refused", `fall back to ${oneOf(expected.owedTo)}`);
    return expected.tolerated.has(decision.agent) ? holds : notJudged;
  },
};
