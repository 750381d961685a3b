import type { Expression } from "../../contract/expression.js";
import type { Contract, Rule } from "../../contract/types.js";
import type { Admission } from "../../judge/hooks.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import { isUnable, rightOutcome, tagsAllow } from "../../judge/outcome.js";
import type { State } from "../../judge/state.js";
import { admitsAsWritten, admitsBy } from "../../judge/tidy-tags.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";

export type CompiledRule = Rule & Expression<boolean>;

export const RULE_BROKEN = "rule-broken";
export const RULE_BROKEN_MEANS =
  "An agent got the step, or the hand-off, though one of the contract's own rules is false for it.";

export function admissionOf(rule: CompiledRule, contract: Contract): Admission {
  return {
    id: rule.id,
    reads: rule.reads,
    admits: admitsBy(rule, contract),
    asWritten: admitsAsWritten(rule),
    reason: (agent, step, state) => `breaks the rule ${whyFalse(rule, agent, step, state)}`,
  };
}

export function invariantOf(rule: CompiledRule, contract: Contract): Invariant {
  const admits = admitsBy(rule, contract);
  return {
    id: rule.id,
    summary: rule.summary ?? rule.require,
    details: `It requires \`${rule.require}\`.`,
    unlock: "a step on which it shuts out an agent whose tags match",
    unconditional: true,
    judge(view) {
      const { given, step, state, expected, obstacle } = view;
      for (const id of given) {
        const agent = expected.fleet.byId.get(id);
        if (!agent || expected.eligible.has(id) || admits(agent, step, state) !== "no") continue;
        // An agent that the tags rule out as well shows a broken gate more than a broken rule.
        const symptom = obstacle || tagsAllow(expected, id) ? RULE_BROKEN : "ineligible-winner";
        const should = obstacle
          ? "go to an agent that keeps the rule, or be refused"
          : rightOutcome(view, "no agent is eligible");
        return fails(
          symptom,
          `went to ${named(id)}, which breaks the rule ${whyFalse(rule, agent, step, state)}`,
          should,
        );
      }
      if (!expected.barredBy.has(rule.id)) return notJudged;
      const isKeptOut = (agent: Agent): boolean => admits(agent, step, state) === "no" && !isUnable(agent, view);
      return !view.contract.timeline || [...expected.matching.values()].some(isKeptOut) ? holds : notJudged;
    },
  };
}

/** `stays-in-region (A step stays in its region): `agent.region` is "us", ...` */
function whyFalse({ id, summary, valuesRead }: CompiledRule, agent: Agent, step: Step, state: State): string {
  const values = valuesRead(agent, step, state.load(agent.id));
  return `${id}${summary ? ` (${summary.trim().replace(/\.$/, "")})` : ""}${values && `: ${values}`}`;
}
