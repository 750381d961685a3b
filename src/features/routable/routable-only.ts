import type { Cause } from "../../judge/experiments.js";
import { declares } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import { isUnable } from "../../judge/outcome.js";
import type { Agent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";

export const routableOnly: Invariant = {
  id: "routable-only",
  summary:
    "A daemon, or any agent with `routable: false`, gets no step and no boot, and lends no tag to the vocabulary.",
  details: "A failure at the gate is also reported here if it goes away once such agents declare nothing.",
  unlock: "a fleet with an agent that is not routable",
  judge(view) {
    const { scenario, decision, given } = view;
    const { fleet } = view.expected;
    if (fleet.members.length === fleet.byId.size) return notJudged;
    const isUnroutable = (id: string): boolean => fleet.byId.get(id)?.routable === false;
    const should = "pass over an agent that is not routable";

    const chosen = given.find(isUnroutable);
    if (chosen !== undefined) return fails("unroutable-winner", `went to ${named(chosen)}`, should);
    const listed = decision.eligible?.find(isUnroutable);
    if (listed !== undefined) return fails("unroutable-counted", `listed ${named(listed)} as eligible`, should);
    const lent = decision.refusal?.vocabulary?.find((spelling) => {
      const tag = fleet.key(spelling);
      return tag !== "" && !fleet.vocabulary.has(tag) && scenario.agents.some((agent) => declares(fleet, agent, tag));
    });
    if (lent !== undefined) return fails("unroutable-counted", `listed ${named(lent)} in the vocabulary`, should);
    const started = decision.boots?.find(isUnroutable);
    if (started !== undefined) return fails("unroutable-boot", `started ${named(started)}`, should);
    for (const agent of fleet.byId.values()) if (!agent.routable && !isUnable(agent, view)) return holds;
    return notJudged;
  },
};

export const unroutableCause: Cause = {
  invariant: routableOnly.id,
  order: 20,
  parts: ["gate"],
  finding: "It depends on the tags of an agent that is not routable.",
  remove: ({ scenario }) =>
    scenario.agents.some(lendsTags)
      ? {
          ...scenario,
          agents: scenario.agents.map((agent) => (lendsTags(agent) ? { ...agent, capabilities: [] } : agent)),
        }
      : undefined,
};

function lendsTags(agent: Agent): boolean {
  return !agent.routable && agent.capabilities.length > 0;
}
