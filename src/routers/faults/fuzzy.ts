import { closest, distance } from "fastest-levenshtein";
import { normaliseTag } from "../../scenario/tags.js";
import type { Fault } from "./fault.js";
import { matching } from "./matching.js";

function loosely(alike: (declared: string, asked: string) => boolean): Fault["stages"] {
  return matching((declared, asked) => {
    const [a, b] = [normaliseTag(declared), normaliseTag(asked)];
    return a !== "" && b !== "" && (a === b || alike(a, b));
  });
}

function ignoring(noise: RegExp): Fault["stages"] {
  return loosely((declared, asked) => declared.replace(noise, "") === asked.replace(noise, ""));
}

export const fuzzyFaults: Fault[] = [
  {
    name: "substring-match",
    summary: "A declared tag that contains the asked one satisfies it: `nosql` for `sql`.",
    invariant: "no-fuzzy-match",
    stages: loosely((declared, asked) => declared.includes(asked)),
  },
  {
    name: "prefix-match",
    summary: "A declared tag satisfies any that starts with it: `file` for `file_write`.",
    invariant: "no-fuzzy-match",
    stages: loosely((declared, asked) => asked.startsWith(declared)),
  },
  {
    name: "family-match",
    summary: "Only a tag's first word is compared: `file_read` for `file_write`.",
    invariant: "no-fuzzy-match",
    stages: ignoring(/-.*/),
  },
  {
    name: "plural-match",
    summary: "A final `s` is ignored.",
    invariant: "no-fuzzy-match",
    stages: ignoring(/s$/),
  },
  {
    name: "separators-stripped",
    summary: "Separators are removed, not folded: `fileread` for `file_read`.",
    invariant: "no-fuzzy-match",
    stages: ignoring(/-/g),
  },
  {
    name: "punctuation-stripped",
    summary: "Tags are made into slugs: `c#` for `c++`.",
    invariant: "no-fuzzy-match",
    stages: ignoring(/[^\p{L}\p{N}-]/gu),
  },
  {
    name: "word-order-ignored",
    summary: "A tag is a bag of words: `read_file` for `file_read`.",
    invariant: "no-fuzzy-match",
    stages: loosely((declared, asked) => declared.split("-").sort().join() === asked.split("-").sort().join()),
  },
  {
    name: "typo-match",
    summary: "Tags one edit apart are taken to be the same.",
    invariant: "no-fuzzy-match",
    stages: loosely((declared, asked) => distance(declared, asked) === 1),
  },
  {
    name: "nearest-neighbour",
    summary: "An unknown tag resolves to the closest declared one, however far.",
    invariant: "no-fuzzy-match",
    stages: (sound) => ({
      alias: (tag, turn) =>
        sound.alias(tag, turn) ?? turn.vocabulary.get(closest(normaliseTag(tag), [...turn.vocabulary.keys()])),
    }),
  },
];
