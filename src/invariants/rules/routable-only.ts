import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { declares } from "../expect/fleet.js";
import { defineInvariant, fails, holds, notJudged } from "../invariant.js";

export const routableOnly = defineInvariant({
  id: "routable-only",
  summary:
    "A daemon, or any agent with `routable: false`, gets no step and no boot, and lends no tag to the vocabulary.",
  details: "A failure at the gate is also reported here if it goes away once such agents declare nothing.",
  unlock: "a fleet with an agent that is not routable",
  judge({ scenario, decision, given, expected: { fleet } }) {
    if (!fleet.hasUnroutable) return notJudged;
    const isUnroutable = (id: string): boolean => fleet.byId.get(id)?.routable === false;
    const should = "pass over an agent that is not routable";

    const chosen = given.find(isUnroutable);
    if (chosen !== undefined) return fails("unroutable-winner", `went to ${named(chosen)}`, should);
    const listed = decision.eligible?.find(isUnroutable);
    if (listed !== undefined) return fails("unroutable-counted", `listed ${named(listed)} as eligible`, should);
    const lent = decision.refusal?.vocabulary?.find((spelling) => {
      const tag = normaliseTag(spelling);
      return tag !== "" && !fleet.vocabulary.has(tag) && scenario.agents.some((agent) => declares(agent, tag));
    });
    if (lent !== undefined) return fails("unroutable-counted", `listed ${named(lent)} in the vocabulary`, should);
    const started = decision.boots?.find(isUnroutable);
    return started === undefined ? holds : fails("unroutable-boot", `started ${named(started)}`, should);
  },
  cause: {
    parts: ["gate"],
    finding: "It depends on the tags of an agent that is not routable.",
    remove: ({ scenario }) =>
      scenario.agents.some(lendsTags)
        ? {
            ...scenario,
            agents: scenario.agents.map((agent) => (lendsTags(agent) ? { ...agent, capabilities: [] } : agent)),
          }
        : undefined,
  },
});

function lendsTags(agent: Agent): boolean {
  return !agent.routable && agent.capabilities.length > 0;
}
