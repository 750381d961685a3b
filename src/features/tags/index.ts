import { asking, declaring } from "../../generate/exhaustive/traits.js";
import type { Demand } from "../../judge/expectation.js";
import { spelt } from "../../judge/fleet.js";
import type { State } from "../../judge/state.js";
import type { Agent, Step } from "../../scenario/types.js";
import { nameTags } from "../../shrink/passes/name-tags.js";
import { anyOf, firstFew } from "../../wording/names.js";
import type { Feature } from "../feature.js";
import { singleAgentCoverage } from "./single-agent-coverage.js";
import { addAwkwardTags, bringsNoNewTag, drawFrom } from "./vocabulary.js";

/** A step goes to an agent that declares its tags. */
export const tags: Feature = ({ tags: { match, values, lookalikes } }) => ({
  invariants: [singleAgentCoverage],
  ...(match === "any"
    ? { resolve: matchAny }
    : {
        suggestions: [
          { add: { tags: { match: "any" } }, meaning: "accept an agent that has any one of a step's tags" },
        ],
      }),
  generate: values ? (setting) => drawFrom(values, setting) : addAwkwardTags,
  freeTraits: [
    declaring("which tags each agent declares", (tag) => tag),
    asking("which tags each step asks for", (tag) => [tag]),
  ],
  // With `tags.values`, the shrinker does not rename tags, since the router may know no tags but those.
  ...(!values && { simplify: { name: [nameTags] } }),
  ...(values && lookalikes === "free" && { permits: bringsNoNewTag(values) }),
  allows({ expected: { situation, tier, enforced, matching, eligible, tolerated, owedTo, fleet } }, stages) {
    if (situation === "pinned") return;
    const names = firstFew([...new Set(enforced)].map((tag) => spelt(fleet, tag)));
    if (tier) stages.resolve = names ? `${tier}: ${names}` : tier;
    stages.gate = firstFew([...matching.keys()], 3) || "nobody";
    const lawful = anyOf([...eligible.keys(), ...tolerated.keys()]);
    stages.select =
      eligible.size === 0 && tolerated.size > 0 && owedTo.length === 0 ? `${lawful}, or a refusal` : lawful;
  },
});

function matchAny(demand: Demand, _: Step, { fleet }: State): Demand {
  const { wanted } = demand;
  if (wanted.length === 0) return demand;
  const matching = new Map<string, Agent>();
  for (const { agent, tags } of fleet.members) {
    if (wanted.some((tag) => tag !== "" && tags.includes(tag))) matching.set(agent.id, agent);
  }
  return matching.size > 0 ? { situation: "covered", tier: "exact", wanted, enforced: wanted, matching } : demand;
}
