import { GENERALIST_TAG } from "../scenario/tags.js";

// The values that a shrunk case is written in, simplest first.

export const NUMBERS = [1, 0, 0.5, 2, 0.1, 0.2, 0.9, 0.01, 10, 100, 1000, 10_000];

const WORDS = ["q", "hard", "HARD", ""];

export const TAGS = [
  "file_read",
  "code_search",
  "test_run",
  "web_fetch",
  "data_export",
  "image_ocr",
  "mail_send",
  "plan_write",
];

/** For a defect that needs a second tag to look like `file_read`. */
export const LOOKALIKES = [
  "file_write",
  "file_reads",
  "file",
  "file_reed",
  "fileread",
  "read_file",
  "file.read",
  "file_read!",
];

export const SPELLINGS: ((tag: string) => string)[] = [
  (tag) => tag,
  (tag) => tag.replace("_", "-"),
  (tag) => tag.toUpperCase(),
  (tag) => tag.replace("_", " "),
  (tag) => tag.replace("_", "__"),
  (tag) => ` ${tag}`,
  (tag) => `${tag}_`,
];

export const IDS = [..."abcdefghijklmnopqrstuvwxyz"];

/** For a defect that needs two ids to collide. */
export const TWIN_IDS = [
  ["a", "A"],
  ["a1", "a2"],
  ["a-b", "a_b"],
  ["a", "ab"],
] as const;

/** For a defect that needs a name which every object already has. */
export const INHERITED_NAMES = ["constructor", "__proto__"];

export function tagAt(index: number): string {
  return TAGS[index] ?? `tag_${index + 1}`;
}

/** In byte order, however many there are. */
export function idAt(index: number, count: number): string {
  return count <= IDS.length ? (IDS[index] ?? "") : `a${String(index + 1).padStart(String(count).length, "0")}`;
}

/** A name from `tagAt` or `idAt` that lies past their lists. */
export function isNumbered(name: string): boolean {
  return /^(tag_|a|s|u)\d+$/.test(name);
}

export function isCanonical(name: string): boolean {
  return RANKS.has(name) || isNumbered(name);
}

const CANON = [
  ...NUMBERS,
  ...[...TAGS, GENERALIST_TAG, ...LOOKALIKES].flatMap((tag) => SPELLINGS.map((spell) => spell(tag))),
  ...IDS,
  ...WORDS,
  ...TWIN_IDS.flat(),
  // Field names are ranked too. Of two that can do the same work, these are preferred.
  "profile",
  "success_rate",
  "merit_floor",
];
const RANKS = new Map<unknown, string>([
  ...CANON.map((value) => [value, `0${String(CANON.indexOf(value)).padStart(3, "0")}`] as const),
  // After the numbered names, or a session called `constructor` would never become `u1`, and would seem to matter.
  ...INHERITED_NAMES.map((name, at) => [name, `1~${at}`] as const),
]);

/** Canonical values first, then the names numbered past them, then any other by its length. */
export function ranked(value: unknown): string {
  const rank = RANKS.get(value);
  if (rank) return rank;
  // Lower case sorts first.
  const text = JSON.stringify(value).replace(/[A-Z]/g, "~$&");
  return `${isNumbered(String(value)) ? 1 : 2}${String(text.length).padStart(6, "0")}${text}`;
}
