import { declaring } from "../../generate/exhaustive/traits.js";
import { lowerCase, normaliseTag } from "../../scenario/tags.js";
import type { Feature } from "../feature.js";
import { addsNoLookalike, keepApart } from "./apart.js";
import { generateLookalikes } from "./generate.js";
import { hasLookalike, lookalikeCause, noFuzzyMatch } from "./no-fuzzy-match.js";

/** Tags that resemble one another are still different tags, unless `tags.lookalikes: free` says that they may be confused. */
export const lookalikes: Feature = ({ tags, skip }) => {
  const shared = { invariants: [noFuzzyMatch], causes: [lookalikeCause] };
  if (tags.lookalikes !== "free") {
    return {
      ...shared,
      generate: (setting) => generateLookalikes(setting, tags.values !== undefined),
      details: [declaring("a tag declared only in the plural", (tag) => `${tag}s`)],
      // Whoever skips the invariant most likely means this.
      suggestions: skip.includes(noFuzzyMatch.id)
        ? [{ add: { tags: { lookalikes: "free" } }, meaning: "match tags loosely" }]
        : [],
    };
  }
  const key = tags.spelling === "case" ? lowerCase : normaliseTag;
  return {
    ...shared,
    obstacle: (expected) =>
      hasLookalike(expected) ? { ambiguous: "a declared tag resembles one of its own" } : undefined,
    generate: (setting) => keepApart(setting, key),
    permits: (changed, original) => addsNoLookalike(changed, original, key),
  };
};
