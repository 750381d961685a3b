import type { Demand, Expectation } from "../../judge/expectation.js";
import { demandFor } from "../../judge/expectation.js";
import type { Fleet } from "../../judge/fleet.js";
import { renameTags } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import type { Policy, Step } from "../../scenario/types.js";
import type { Pass } from "../../shrink/edit.js";

export function hasAliases({ capability_aliases }: Policy): boolean {
  return Object.keys(capability_aliases).some((key) => normaliseTag(key) !== "");
}

/** The aliases whose key is some spelling of this tag. There are several if two keys differ only in spelling. */
export function aliasesFor(tag: string, policy: Policy, { key }: Fleet): [key: string, target: string][] {
  return tag === "" ? [] : Object.entries(policy.capability_aliases).filter(([from]) => key(from) === tag);
}

/**
 * Replaces each tag that nobody declares by its alias, if somebody declares that. An alias of an alias is not followed.
 */
export function throughAliases(demand: Demand, policy: Policy, fleet: Fleet): Demand {
  const wanted = demand.wanted.map((tag) => {
    if (fleet.vocabulary.has(tag)) return tag;
    const target = fleet.key(aliasesFor(tag, policy, fleet)[0]?.[1] ?? "");
    return fleet.vocabulary.has(target) ? target : tag;
  });
  const aliased = demandFor(wanted, fleet);
  return aliased.tier === "exact" ? { ...aliased, tier: "alias" } : aliased;
}

/** Two alias keys that are one tag once normalised: no contract says which of them counts. */
export function aliasesCollide({ fleet, tier }: Expectation, step: Step, policy: Policy): boolean {
  if (tier === undefined || tier === "exact") return false;
  return step.required_capabilities
    .map(fleet.key)
    .some((tag) => !fleet.vocabulary.has(tag) && aliasesFor(tag, policy, fleet).length > 1);
}

export const inlineAliases: Pass = function* (now) {
  for (const [key, target] of Object.entries(now().policy.capability_aliases)) {
    const isKey = (tag: string): boolean => normaliseTag(tag) === normaliseTag(key);
    yield (scenario) => {
      const aliases = Object.entries(scenario.policy.capability_aliases).filter(([other]) => other !== key);
      const direct = renameTags(scenario, (tag, { layer }) => (layer === "asked" && isKey(tag) ? target : tag));
      return { ...direct, policy: { ...direct.policy, capability_aliases: Object.fromEntries(aliases) } };
    };
  }
};
