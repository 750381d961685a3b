import type { Admission } from "../../judge/hooks.js";
import type { Invariant } from "../../judge/invariant.js";
import { judgeCondition } from "../../judge/timeline/conditions.js";
import type { Agent } from "../../scenario/types.js";
import { counted, number } from "../../wording/numbers.js";
import type { Rate } from "./key.js";
import { mayBeFilling, mayBeSpent, surelySpent, type Usage, usageOf } from "./usage.js";

export const withinRate: Invariant = {
  id: "within-rate",
  summary: "An agent gets no more steps in a span of time than its limit.",
  details:
    "Every step that it is given counts, whatever becomes of it. Under `window: any`, it fails only past the limit at one instant, or past twice the limit in less than `per_ms`. After a `join`, an `update` or a restart, earlier steps may or may not count.",
  needs: "timeline.rate",
  part: "choice",
  unlock: "a decision while an agent with the step's tags is at its limit",
  judgeFirst: (view) => judgeCondition("within-rate", view),
};

export type LimitOf = (agent: Agent) => number | null;

export function rateAdmissions(rate: Rate, limitOf: LimitOf, whenSpent: "doubt" | "no"): Admission[] {
  const shared = { id: withinRate.id, symptom: "over-limit" };
  const per = `${number(rate.per_ms)} ms`;
  return [
    {
      ...shared,
      condition: "lasting",
      admits: (agent) => (limitOf(agent) === 0 ? whenSpent : "yes"),
      reason: () => "has a rate limit of 0",
    },
    {
      ...shared,
      condition: "passing",
      admits(agent, _, state) {
        const usage = usageOf(state, agent.id);
        if (!usage) return "yes";
        const limit = limitOf(agent);
        if (!limit || !mayBeSpent(usage, limit, state, rate)) return mayBeFilling(usage, state, rate) ? "doubt" : "yes";
        return surelySpent(usage, limit, state, rate) ? whenSpent : "doubt";
      },
      reason(agent, _, state) {
        const [usage, limit] = [usageOf(state, agent.id) as Usage, limitOf(agent)];
        if (!limit || !mayBeSpent(usage, limit, state, rate))
          return `may be rate-limited, as its limit changed or the router restarted within the last ${per}`;
        const spent = surelySpent(usage, limit, state, rate);
        if (!spent) return `may be at its limit of ${counted(limit, "step")} in ${per}`;
        const when = spent.ms === 0 ? "at this very moment" : `in the last ${number(spent.ms)} ms`;
        return `has had ${counted(spent.steps, "step")} ${when}, and its limit is ${number(limit)} in ${per}`;
      },
    },
  ];
}
