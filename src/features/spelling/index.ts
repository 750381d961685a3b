import { asking, declaring } from "../../generate/exhaustive/traits.js";
import type { Setting } from "../../generate/hooks.js";
import type { Feature, Suggestion } from "../feature.js";
import { spellingMatters } from "./matters.js";
import { generateSpellings } from "./speller.js";
import { respelling, spellingCause, spellingConsistency } from "./spelling-consistency.js";
import { BY_CASE, NORMALISED } from "./spellings.js";

const CASE_ONLY: Suggestion = {
  add: { tags: { spelling: "case" } },
  meaning: "ignore the letter case of tags, and no other difference",
  replaces: "spelling",
};

/** Tags that differ only in how they are spelt, or only in letter case, are one tag. */
export const spelling: Feature = (contract) => {
  const shared = {
    invariants: [spellingConsistency],
    generate: (setting: Setting) => generateSpellings(setting, contract),
    suggestions: contract.tags.spelling === "case" ? [] : [CASE_ONLY],
  };
  if (contract.tags.spelling === "exact") {
    return {
      ...shared,
      obstacle: (expected, step, { scenario }) =>
        spellingMatters(scenario, step, contract, expected) ? { lacks: "spelling" } : undefined,
    };
  }
  const spelt = contract.spelling ? NORMALISED : BY_CASE;
  return {
    ...shared,
    causes: [spellingCause(spelt, contract)],
    variants: [respelling(spelt)],
    details: [
      declaring("a tag declared in a second spelling", spelt.second),
      asking("a tag asked for in that spelling", (tag) => [spelt.second(tag)]),
    ],
    ...(!contract.spelling && {
      obstacle: (_, step) =>
        step.required_capabilities.some((tag) => tag.trim() === "") ? { lacks: "spelling" } : undefined,
    }),
  };
};
