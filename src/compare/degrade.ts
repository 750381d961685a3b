import { createHash } from "node:crypto";
import type { Curve } from "../result/comparison.js";
import { seededRandom } from "../scenario/random.js";
import { GENERALIST_TAG, normaliseTag } from "../scenario/tags.js";
import type { GoldTags, TagIndex } from "./gold-tags.js";
import { synonymsOf } from "./synonyms.js";

type PlannerError = Curve["error"];
type Choices = Pick<string[], "length" | "at">;

/** For each kind of error, what a planner might write in place of a right tag. With no choice, the tag is left out. */
const SUBSTITUTES: Record<PlannerError, (tag: string, agent: string, tagIndex: TagIndex) => Choices> = {
  misspelt: (tag) => respellings(tag),
  synonym: (tag) => synonymsOf(tag),
  vague(tag, agent, { tagsOf, holders }) {
    const broader = tagsOf(agent).filter((other) => holders(other).size > holders(tag).size);
    return broader.length > 0 ? broader : [GENERALIST_TAG];
  },
  dropped: () => [],
  wrong: (_, agent, { lackedBy }) => lackedBy(agent),
};

export const PLANNER_ERRORS = Object.keys(SUBSTITUTES) as PlannerError[];

/** Gold tags with one error in them. The draw depends on the seed and the query, not on the task's place in its file. */
export function degraded(
  { agent, tags }: GoldTags,
  error: PlannerError,
  tagIndex: TagIndex,
  { seed, query }: { seed: number; query: string },
): string[] {
  const random = seededRandom(createHash("sha256").update(`${seed} ${error} ${query}`).digest().readInt32BE());
  const spoilt = Math.floor(random() * tags.length);
  return tags.flatMap((tag, at) => {
    if (at !== spoilt) return tag;
    const choices = SUBSTITUTES[error](tag, agent, tagIndex);
    return choices.at(Math.floor(random() * choices.length)) ?? [];
  });
}

/** The same tag in another letter case, or with other separators. */
function respellings(tag: string): string[] {
  const words = normaliseTag(tag).split("-");
  const capitalised = words.map((word) => word.replace(/^./u, (letter) => letter.toUpperCase()));
  const spellings = [words.join("-"), words.join("_"), words.join(" "), capitalised.join(" "), tag.toUpperCase()];
  const others = spellings.filter((other) => other !== tag && normaliseTag(other) === normaliseTag(tag));
  return others.length > 0 ? [...new Set(others)] : [`${tag} `];
}
