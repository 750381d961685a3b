import { rememberedFor } from "../scenario/remembered.js";
import { GENERALIST, normaliseTag } from "../scenario/tags.js";
import type { Draw } from "./draw.js";
import type { Given, Setting } from "./hooks.js";
import { PLAIN_TAGS } from "./values.js";

export function drawTags(draw: Draw): string[] {
  const count = draw.size(draw.chance(0.025) ? draw.pick([12, 18, 34, 66]) : draw.pick([1, 2, 2, 3, 3, 4, 5, 8]), 140);
  return draw.texts(
    count > 8 ? Array.from({ length: count }, (_, index) => `skill_${index + 1}`) : draw.sample(PLAIN_TAGS, count),
  );
}

/** Puts these tags in play, with few enough of the others that agents still compete for them. */
export function bringIntoPlay(setting: Setting, tags: string[]): void {
  if (setting.ownTags || tags.length === 0 || setting.tags.length > 8) return;
  setting.tags = distinctTags([...tags, ...setting.tags.slice(0, setting.draw.int(0, 2))]);
}

/** One spelling of each. Alias and stats keys must not collide once normalised. */
export function distinctTags(tags: string[]): string[] {
  return [...new Map(tags.map((tag) => [normaliseTag(tag), tag])).values()];
}

interface GivenTags {
  /** Those of the user's agents and plans, and those of their aliases, that a generated part may use. */
  inPlay: string[];
  aliased: string[];
  /** How the user spells each normalised tag. */
  spellings: Map<string, string>;
}

export const givenTags: (given: Given) => GivenTags = rememberedFor((given: Given) => {
  const own = distinctTags([
    ...(given.plans ?? []).flat().flatMap((step) => step.required_capabilities),
    ...(given.agents ?? []).flatMap((agent) => agent.capabilities),
  ]);
  const aliased = Object.entries(given.policy?.capability_aliases ?? {}).flat();
  const usable = (tags: string[]): string[] => tags.filter((tag) => ![GENERALIST, ""].includes(normaliseTag(tag)));
  const spellings = new Map([...aliased, ...own].map((tag) => [normaliseTag(tag), tag]));
  return { inPlay: usable(own), aliased: usable(aliased), spellings };
});
