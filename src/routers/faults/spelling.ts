import { own } from "../../scenario/records.js";
import { GENERALIST_TAG, normaliseTag } from "../../scenario/tags.js";
import type { Fault } from "./fault.js";
import { matching } from "./matching.js";

/** The gate folds less than the resolver does. */
function gateFolding(fold: (tag: string) => string): Fault["stages"] {
  return (sound) => ({
    gate: (tags, turn) =>
      sound
        .gate(tags, turn)
        .filter((agent) => tags.every((tag) => agent.capabilities.some((declared) => fold(declared) === fold(tag)))),
  });
}

function folding(fold: (tag: string) => string): Fault["stages"] {
  return matching((declared, asked) => fold(declared) === fold(asked));
}

export const spellingFaults: Fault[] = [
  {
    name: "gate-folds-case-only",
    summary: "The gate folds letter case but not separators.",
    invariant: "spelling-consistency",
    stages: gateFolding((tag) => tag.toLowerCase()),
  },
  {
    name: "gate-folds-separators-only",
    summary: "The gate folds separators but not letter case.",
    invariant: "spelling-consistency",
    stages: gateFolding((tag) => tag.trim().replace(/[\s_-]+/g, "-")),
  },
  {
    name: "separator-runs-kept",
    summary: "Each separator becomes its own `-`, so `file__read` is not `file_read`.",
    invariant: "spelling-consistency",
    stages: folding((tag) =>
      tag
        .trim()
        .toLowerCase()
        .replace(/[\s_]/g, "-")
        .replace(/^-+|-+$/g, ""),
    ),
  },
  {
    name: "untrimmed-tags",
    summary: "White space and separators round a tag are kept.",
    invariant: "spelling-consistency",
    stages: folding((tag) => tag.toLowerCase().replace(/[\s_-]+/g, "-")),
  },
  {
    name: "verbatim-alias-keys",
    summary: "An alias applies only to the spelling that its key has.",
    invariant: "spelling-consistency",
    stages: (sound) => ({
      alias: (tag, turn) => (Object.hasOwn(turn.policy.capability_aliases, tag) ? sound.alias(tag, turn) : undefined),
    }),
  },
  {
    name: "verbatim-stats",
    summary: "Per-capability stats are looked up letter for letter.",
    invariant: "spelling-consistency",
    stages: () => ({ stats: (profile, tag) => own(profile.capability_stats, tag) }),
  },
  {
    name: "verbatim-generalist",
    summary: "Only the spelling `general_purpose` makes a generalist.",
    invariant: "spelling-consistency",
    stages: (sound) => ({
      resolve(turn) {
        const resolution = sound.resolve(turn);
        const spelt = turn.fleet.some((agent) => agent.capabilities.includes(GENERALIST_TAG));
        return resolution.tier === "generalist" && !spelt
          ? { tier: "unsatisfiable", missing: turn.step.required_capabilities }
          : resolution;
      },
    }),
  },
  {
    name: "blank-tag-matches",
    summary: "A blank declared tag enters the vocabulary, and satisfies a blank asked one.",
    invariant: "loud-refusal",
    stages: (sound) => ({
      vocabulary(fleet) {
        const blank = fleet.flatMap((agent) => agent.capabilities).find((tag) => normaliseTag(tag) === "");
        return blank === undefined ? sound.vocabulary(fleet) : sound.vocabulary(fleet).set("", blank);
      },
    }),
  },
];
