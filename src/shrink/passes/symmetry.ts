import { byBytes } from "../../scenario/order.js";
import { renameTags, tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { ranked } from "../canon.js";
import { simplestFirst } from "../complexity.js";
import { type Edit, inTurn, keep, orderedPairs, type Pass } from "../edit.js";
import { fieldsOf, withFields } from "../fields.js";
import { swapAgents } from "./name-agents.js";
import { swapTags } from "./name-tags.js";

export const FEW = 3;
const MOST_TRIES = 12;

/** Tries swapping names and sorting lists, so that two runs which find the same defect end with the very same case. */
export const pickSymmetry: Pass = function* (now) {
  const { agents } = now();
  const spellings = tagsOf(now());
  const tags = [...new Set(spellings.map(normaliseTag))];
  const exchanges = <T extends string>(names: T[], swap: (a: T, b: T) => Edit): Edit[] => [
    keep,
    ...[...orderedPairs(names.slice(0, FEW))].filter(([a, b]) => a < b).map(([a, b]) => swap(a, b)),
  ];
  const twins =
    tags.map((tag) => spellings.filter((spelling) => normaliseTag(spelling) === tag)).find((all) => all.length > 1) ??
    [];

  const edits = exchanges(twins, swapSpellings).flatMap((respell) =>
    exchanges(tags, swapTags).flatMap((rename) =>
      swapsOf(agents).flatMap((trade) =>
        [sorting(false), sorting(true)].map((sort) => inTurn(respell, rename, trade, sort)),
      ),
    ),
  );
  yield* simplestFirst(now(), edits, MOST_TRIES);

  // Where a tag has two spellings, try the other one at each single mention.
  for (const field of fieldsOf(now()).filter(({ value }) => twins.includes(value as string))) {
    for (const spelling of twins) yield (scenario) => withFields(scenario, [field], spelling);
  }
  // In a large fleet, swap each agent that has fields with the first that has none, so that those which matter come first.
  const bare = (): string | undefined =>
    now().agents.find(({ id }) => !fieldsOf(now()).some(({ owner }) => owner === id))?.id;
  for (const { owner = "" } of agents.length > FEW
    ? fieldsOf(now()).filter(({ section }) => section === "agents")
    : []) {
    const vacant = bare();
    if (vacant !== undefined) yield swapAgents(vacant, owner);
  }
};

function swapSpellings(a: string, b: string): Edit {
  return (scenario) => renameTags(scenario, (tag) => (tag === a ? b : tag === b ? a : tag));
}

/**
 * Sorts the lists. `askedToo` includes each step's tags, which is tried apart as a defect may depend on just that
 * order.
 */
function sorting(askedToo: boolean): Edit {
  const byRank = (a: string, b: string): number => byBytes(ranked(a), ranked(b));
  const byKey = <T>(record: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(record).sort(([a], [b]) => byRank(a, b)));
  return ({ agents, steps, policy, ...rest }: Scenario) => ({
    ...rest,
    agents: agents.map((agent) => ({
      ...agent,
      capabilities: agent.capabilities.toSorted(byRank),
      ...(agent.profile && { profile: { ...agent.profile, capability_stats: byKey(agent.profile.capability_stats) } }),
    })),
    steps: steps.map((step) => ({
      ...step,
      required_capabilities: askedToo ? step.required_capabilities.toSorted(byRank) : step.required_capabilities,
      rejects: step.rejects.toSorted(byRank),
      ...(step.similarity && { similarity: byKey(step.similarity) }),
    })),
    policy: { ...policy, capability_aliases: byKey(policy.capability_aliases) },
  });
}

/** The edit that changes nothing, and one edit for each pair of agents, which swaps them. */
export function swapsOf(agents: Agent[]): Edit[] {
  const pairs = [...orderedPairs(agents.slice(0, FEW))].filter(([a, b]) => a.id < b.id);
  return [keep, ...pairs.map(([a, b]) => swapAgents(a.id, b.id))];
}
