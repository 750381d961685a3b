import { normaliseTag } from "../scenario/tags.js";
import type { Agent } from "../scenario/types.js";

/** Who declares what, among the agents that can be given a step. */
export interface TagIndex {
  /** An agent's non-blank tags, as it spells them. */
  tagsOf(id: string): string[];
  holders(tag: string): Set<string>;
  /** Every tag, in one spelling. */
  vocabulary: string[];
}

export function tagIndexOf(agents: Agent[]): TagIndex {
  const declared = new Map<string, string[]>();
  const entries = new Map<string, { tag: string; holders: Set<string> }>();
  for (const { id, capabilities } of agents.filter(({ routable }) => routable)) {
    const tags = capabilities.filter(normaliseTag);
    declared.set(id, tags);
    for (const tag of tags) {
      const entry = entries.get(normaliseTag(tag)) ?? { tag, holders: new Set() };
      entry.holders.add(id);
      entries.set(normaliseTag(tag), entry);
    }
  }
  return {
    tagsOf: (id) => declared.get(id) ?? [],
    holders: (tag) => entries.get(normaliseTag(tag))?.holders ?? new Set(),
    vocabulary: [...entries.values()].map(({ tag }) => tag),
  };
}

/** What a perfect planner would ask for, and the agent that it has in mind. */
export interface GoldTags {
  agent: string;
  tags: string[];
}

/** Of a task's right agents, the one whose tags leave the largest share of right agents eligible. */
export function goldTags(gold: string[], tagIndex: TagIndex): GoldTags {
  const choices = gold.map((agent) => {
    const { tags, eligible } = singleOut(agent, tagIndex);
    return { agent, tags, share: eligible.filter((id) => gold.includes(id)).length / (eligible.length || 1) };
  });
  return choices.reduce((best, choice) => (choice.share > best.share ? choice : best));
}

/** An agent's tags, rarest first, keeping each that shuts out a rival. No other choice of its tags shuts out more. */
function singleOut(agent: string, { tagsOf, holders }: TagIndex): { tags: string[]; eligible: string[] } {
  const tags: string[] = [];
  let eligible: string[] | undefined;
  for (const tag of tagsOf(agent).toSorted((a, b) => holders(a).size - holders(b).size)) {
    const left = (eligible ?? [...holders(tag)]).filter((id) => holders(tag).has(id));
    if (left.length !== eligible?.length) tags.push(tag);
    eligible = left;
  }
  return { tags, eligible: eligible ?? [] };
}
