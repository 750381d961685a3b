export const GENERALIST_TAG = "general_purpose";

const CACHE_LIMIT = 100_000;
const cache = new Map<string, string>();

/** The one form shared by every spelling of a tag. A blank tag gives "". */
export function normaliseTag(tag: string): string {
  let normal = cache.get(tag);
  if (normal === undefined) {
    if (cache.size >= CACHE_LIMIT) cache.clear();
    normal = fold(tag);
    cache.set(tag, normal);
  }
  return normal;
}

function fold(tag: string): string {
  // The lookbehind keeps the trim linear on a long run of inner spaces.
  const trimmed = tag.replace(/^\p{White_Space}+|(?<!\p{White_Space})\p{White_Space}+$/gu, "");
  // One code point at a time: a whole-string toLowerCase() would write a final sigma.
  const lower = Array.from(trimmed, (letter) => (letter === "\u0130" ? "i" : letter.toLowerCase())).join("");
  return lower.replace(/[\t\n\f\r _-]+/g, "-").replace(/^-|-$/g, "");
}
