import type { Setting } from "../../generate/hooks.js";
import { bringIntoPlay } from "../../generate/tags.js";
import { AWKWARD_TAGS } from "../../generate/values.js";
import { tagsOf } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";

export function addAwkwardTags(setting: Setting): undefined {
  const { draw } = setting;
  if (!draw.chance(0.25)) return;
  setting.oddTags.push(...AWKWARD_TAGS);
  bringIntoPlay(setting, draw.sample(AWKWARD_TAGS, draw.int(0, 2)));
}

/**
 * Under `tags.values`: picks the tags that agents declare in this scenario. The rest are kept for steps that nobody can
 * serve.
 */
export function drawFrom(values: string[], setting: Setting): undefined {
  const { draw } = setting;
  if (!setting.ownTags) setting.tags = draw.sample(values, draw.pick([1, 2, 2, 3, 3, 4, 8, values.length]));
  setting.ownTags = true;
  setting.spareTags = values;
}

export function bringsNoNewTag(values: string[]): (changed: Scenario, original: Scenario) => boolean {
  return (changed, original) => {
    const known = new Set([...values, ...tagsOf(original)].map(normaliseTag));
    return tagsOf(changed).every((tag) => known.has(normaliseTag(tag)));
  };
}
