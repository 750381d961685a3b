import type { Draw } from "../../generate/draw.js";
import { trait } from "../../generate/exhaustive/traits.js";
import type { Planner, Setting, Way } from "../../generate/hooks.js";
import { distinctTags } from "../../generate/tags.js";
import { GENERALIST_TAG, normaliseTag } from "../../scenario/tags.js";
import type { Policy } from "../../scenario/types.js";

/**
 * Adds aliases to the policy. Most lead to a tag that agents declare. Some lead to another alias or to nothing, or
 * rename a declared tag.
 */
export function addAliases(
  policy: Policy,
  { draw, spell, tags, spareTags, oddTags }: Setting,
  toGeneralist: boolean,
): void {
  const synonyms = draw.sample(spareTags, draw.int(1, 3));
  const keys = [...synonyms];
  if (draw.chance(0.4)) keys.push(draw.pick(tags));
  if (oddTags.length > 0 && draw.chance(0.3)) keys.push(draw.pick(oddTags));
  const targets: [number, readonly string[]][] = [
    [12, tags],
    [2, synonyms],
    [1, spareTags],
    [toGeneralist ? 1 : 0, [GENERALIST_TAG]],
  ];
  const aliases = new Map(distinctTags(keys).map((key) => [key, draw.pick(draw.weighted(targets))]));
  const [first, second] = synonyms;
  if (first && second && draw.chance(0.4)) aliases.set(first, second);
  policy.capability_aliases = Object.fromEntries([...aliases].map((pair) => pair.map(spell)));
}

export function askedThroughAliases({ known, beside }: Planner, policy: Policy, draw: Draw): Way[] {
  const aliases = Object.entries(policy.capability_aliases);
  if (aliases.length === 0) return [];
  return [
    [20, () => beside(draw.pick(aliases)[draw.chance(0.85) ? 0 : 1])],
    [20, () => known().map((tag) => synonymFor(tag, aliases))],
  ];
}

function synonymFor(tag: string, aliases: [string, string][]): string {
  return aliases.find(([, target]) => normaliseTag(target) === normaliseTag(tag))?.[0] ?? tag;
}

export const ALIAS = trait("an alias from one tag to the other", ["tag"], ({ policy, tag, otherTag }) => {
  policy.capability_aliases[tag] = otherTag;
});
