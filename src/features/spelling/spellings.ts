import type { Contract } from "../../contract/types.js";
import { remembered } from "../../scenario/remembered.js";
import { lowerCase, normaliseTag } from "../../scenario/tags.js";

/** A rule for when two spellings are the same tag: they are if `key` gives the same text for both. */
export interface Spelling {
  key(tag: string): string;
  /** Four ways to write a tag, the plainest first. */
  styles(tag: string): string[];
  second(tag: string): string;
}

const capitals = (tag: string): string => tag.replace(/[a-z]/g, (letter) => letter.toUpperCase());
const initials = (tag: string): string => tag.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

function spellingBy(key: Spelling["key"], styles: ((tag: string) => string)[], second: Spelling["second"]): Spelling {
  // A style is used only if it keeps the key. It may not for odd tags, where dropping a leading `-` exposes white space
  // that is then trimmed.
  const written = (tag: string): string[] =>
    styles.map((style) => style(key(tag))).map((other) => (key(other) === key(tag) ? other : tag));
  return { key, styles: remembered(written), second };
}

export const NORMALISED = spellingBy(
  normaliseTag,
  [(tag) => tag, (tag) => tag.replaceAll("-", "_"), (tag) => initials(tag.replaceAll("-", " ")), capitals],
  (tag) => capitals(tag.replace("_", "-")),
);

export const BY_CASE = spellingBy(remembered(lowerCase), [(tag) => tag, (tag) => tag, initials, capitals], capitals);

/** Under `exact`, steps on which spelling matters are not judged, so either key would do there. */
export function tagKeyOf({ tags }: Contract): Spelling["key"] {
  return (tags.spelling === "case" ? BY_CASE : NORMALISED).key;
}
