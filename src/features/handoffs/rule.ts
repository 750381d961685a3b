import type { Contract, Rule } from "../../contract/types.js";
import { expressionOf, listedAfter, stepAfter } from "../../judge/handoffs/allowed.js";
import { isHandoff } from "../../judge/handoffs/conversation.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { named } from "../../wording/names.js";
import { RULE_BROKEN } from "../rules/rule.js";

/** One of the contract's own rules, asked of each hand-off. */
export function ruleInvariant(rule: Rule, contract: Contract): Invariant {
  const { id, summary, require } = rule;
  const { evaluate, valuesRead } = expressionOf(rule, contract);
  return {
    id,
    summary: summary ?? require,
    details: `It requires \`${require}\`.`,
    unlock: "a speaker that it keeps from handing off to some agent",
    judgeRun({ scenario, turns }) {
      for (const [at, turn] of turns.entries()) {
        const agent = scenario.agents.find((one) => one.id === turn.agent);
        if (!agent || !turn.after || !isHandoff(turn)) continue;
        const step = stepAfter(turn.after.turn.path);
        if (evaluate(agent, step, 0)) continue;
        const title = `${id}${summary ? ` (${summary.trim().replace(/\.$/, "")})` : ""}`;
        const handoff = `let ${named(turn.after.turn.agent)} hand off to ${named(agent.id)}`;
        const seen = `${handoff}, which breaks the rule ${title}: ${valuesRead(agent, step, 0)}`;
        const failure = fails(RULE_BROKEN, seen, "hand off only to an agent that keeps the rule");
        return { ...failure, call: turn.after.index, turn: at - 0.5 };
      }
      // In a user's own app a rule is often kept by what the agents list, so any agent that it bars counts.
      const barsSomeone = turns.some(({ path, agent: speaker }) =>
        (isOwnApp(scenario) ? scenario.agents : listedAfter(scenario, path)).some(
          (agent) => agent.id !== speaker && !evaluate(agent, stepAfter(path), 0),
        ),
      );
      return barsSomeone ? holds : notJudged;
    },
  };
}
