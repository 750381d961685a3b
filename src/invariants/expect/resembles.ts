import { distance } from "fastest-levenshtein";

const SHARED_START = 4;
/** Below this length, one edit makes another word, not a typo. */
const TYPO_LENGTH = 3;

/** Whether a loose matcher might take one normalised tag for the other. */
export function resembles(a: string, b: string): boolean {
  if (a === b || a === "" || b === "") return false;
  if (a.includes(b) || b.includes(a)) return true;
  if (a.length >= SHARED_START && b.startsWith(a.slice(0, SHARED_START))) return true;
  if (a.length >= TYPO_LENGTH && Math.abs(a.length - b.length) <= 1 && distance(a, b) === 1) return true;
  if (bare(a) === bare(b)) return true;
  return a.includes("-") && b.includes("-") && a.split("-").some((word) => b.split("-").includes(word));
}

/** Without accents, punctuation or separators. */
function bare(tag: string): string {
  return tag.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
}
