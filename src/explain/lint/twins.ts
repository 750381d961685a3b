import { normaliseTag } from "../../scenario/tags.js";
import { groupBy } from "../group.js";

// Near twins are names that were probably meant to be one. Nearness alone would flag `encode` and `decode`, or `gpt-4`
// and `gpt-5`, so only the slips that people make are counted, and never in a first letter or a digit.

/** Words of their own, though they read as a plural or a slip of another. */
const WORDS = new Set(
  `baking canvas casual codecs contact contract covert filing form https macroeconomics news pandas rails selling teams
   tracing trail windows`.split(/\s+/),
);
const LONGEST_NAME = 80;

/** Groups of names that differ only in letter case, separators or a plural. */
export function alike(names: string[]): string[][] {
  return [...groupBy(names, stem).values()].filter((group) => group.length > 1);
}

function stem(name: string): string {
  const singular = normaliseTag(name).replace(/[a-z]{4,}/g, (word) =>
    WORDS.has(word) ? word : word.replace(/ies$/, "y").replace(/(?<=ch|sh|x|ss)es?$|(?<!s)s$/, ""),
  );
  // A separator between digits tells v1.10 from v11.0.
  return singular.replace(/(?<!\d)[-./:]|[-./:](?!\d)/g, "");
}

/** Pairs of normalised tags that are one typo apart. */
export function mistyped(tags: string[]): string[][] {
  const short = tags.filter((tag) => tag.length <= LONGEST_NAME);
  const known = new Set(short);
  const pairs = new Map<string, string[]>();
  const firstWithBlank = new Map<string, string>();
  for (const tag of short) {
    for (const { 0: word, index } of tag.matchAll(/[a-z]{4,}/g)) {
      if (WORDS.has(word)) continue;
      const respelt = (slip: string): string => tag.slice(0, index) + slip + tag.slice(index + word.length);
      const twins = slips(word)
        .filter((slip) => !WORDS.has(slip))
        .map(respelt);
      for (const blanked of blanks(word).map(respelt)) {
        const first = firstWithBlank.get(blanked);
        if (first === undefined) firstWithBlank.set(blanked, tag);
        else twins.push(first);
      }
      for (const twin of twins.filter((other) => other !== tag && known.has(other))) {
        const pair = [tag, twin].sort();
        pairs.set(JSON.stringify(pair), pair);
      }
    }
  }
  return [...pairs.values()];
}

/** The word with neighbours swapped, a doubled or inner letter dropped, or `-ize` as `-ise`. */
function slips(word: string): string[] {
  const found = [word.replace(/(?<=..[iy])z/, "s")];
  for (let at = 1; at < word.length; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    if (after) found.push(before + after.charAt(0) + letter + after.slice(1));
    if ((word.length >= 6 && after) || (word.length >= 5 && before.endsWith(letter))) found.push(before + after);
  }
  return found;
}

/** A wrong letter counts only in a long word: `shipping` and `shopping` are both real. */
function blanks(word: string): string[] {
  if (word.length < 9) return [];
  return Array.from({ length: word.length - 2 }, (_, at) => `${word.slice(0, at + 1)}\0${word.slice(at + 2)}`);
}
