import { remembered } from "../scenario/remembered.js";
import { normaliseTag } from "../scenario/tags.js";
import type { Agent } from "../scenario/types.js";

/** Who declares what, among the agents that can be given a step. */
export interface TagIndex {
  /** An agent's non-blank tags, as it spells them. */
  tagsOf(id: string): string[];
  holders(tag: string): Set<string>;
  /** The tags that an agent does not declare, in one spelling each. They are not listed, as there may be thousands. */
  lackedBy(id: string): { length: number; at(index: number): string | undefined };
  /** The tags that best tell an agent from the others, and the agents that declare them all. */
  singledOut(id: string): { tags: string[]; eligible: Set<string> };
}

export function tagIndexOf(agents: Agent[]): TagIndex {
  const declared = new Map<string, string[]>();
  const entries = new Map<string, { tag: string; position: number; holders: Set<string> }>();
  for (const { id, capabilities } of agents.filter(({ routable }) => routable)) {
    const tags = capabilities.filter(normaliseTag);
    declared.set(id, tags);
    for (const tag of tags) {
      const entry = entries.get(normaliseTag(tag)) ?? { tag, position: entries.size, holders: new Set() };
      entry.holders.add(id);
      entries.set(normaliseTag(tag), entry);
    }
  }
  const vocabulary = [...entries.values()].map(({ tag }) => tag);
  const index: TagIndex = {
    tagsOf: (id) => declared.get(id) ?? [],
    holders: (tag) => entries.get(normaliseTag(tag))?.holders ?? new Set(),
    lackedBy(id) {
      const positions = new Set(index.tagsOf(id).map((tag) => entries.get(normaliseTag(tag))?.position as number));
      const skipped = [...positions].sort((a, b) => a - b);
      const at = (nth: number): string | undefined =>
        vocabulary[skipped.reduce((position, own) => (own <= position ? position + 1 : position), nth)];
      return { length: vocabulary.length - skipped.length, at };
    },
    singledOut: remembered((id) => singleOut(id, index)),
  };
  return index;
}

/** What a perfect planner would ask for, and the agent that it has in mind. */
export interface GoldTags {
  agent: string;
  tags: string[];
}

/** Of a task's right agents, the one whose tags leave the largest share of right agents eligible. */
export function goldTags(gold: string[], tagIndex: TagIndex): GoldTags {
  const choices = gold.map((agent) => {
    const { tags, eligible } = tagIndex.singledOut(agent);
    return { agent, tags, share: [...new Set(gold)].filter((id) => eligible.has(id)).length / (eligible.size || 1) };
  });
  return choices.reduce((best, choice) => (choice.share > best.share ? choice : best));
}

/** Takes an agent's tags, rarest first, and keeps each one that rules out some other agent that was still eligible. */
function singleOut(agent: string, { tagsOf, holders }: TagIndex): ReturnType<TagIndex["singledOut"]> {
  const [rarest, ...others] = tagsOf(agent).toSorted((a, b) => holders(a).size - holders(b).size);
  if (rarest === undefined) return { tags: [], eligible: new Set() };
  const tags = [rarest];
  let eligible = holders(rarest);
  for (const tag of others) {
    const declaring = holders(tag);
    const left = [...eligible].filter((id) => declaring.has(id));
    if (left.length === eligible.size) continue;
    tags.push(tag);
    eligible = new Set(left);
  }
  return { tags, eligible };
}
