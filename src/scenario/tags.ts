import { remembered } from "./remembered.js";

export const GENERALIST_TAG = "general_purpose";

/** The one form shared by every spelling of a tag. A blank tag gives "". */
export const normaliseTag: (tag: string) => string = remembered(fold);

export const GENERALIST = normaliseTag(GENERALIST_TAG);

function fold(tag: string): string {
  // The lookbehind keeps the trim linear on a long run of inner spaces.
  const trimmed = tag.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, "");
  return lowerCase(trimmed)
    .replace(/[\t\n\f\r _-]+/g, "-")
    .replace(/^-|-$/g, "");
}

/**
 * Lowers each letter by itself. Plain toLowerCase() differs in two cases: it gives ς for Σ at the end of a word, and
 * two characters for İ.
 */
export function lowerCase(text: string): string {
  if (!/[\u0130\u03a3]/.test(text)) return text.toLowerCase();
  return Array.from(text, (letter) => (letter === "\u0130" ? "i" : letter.toLowerCase())).join("");
}
