import type { NEAR_MISSES } from "../../../scenario/handoffs/moves.js";
import type { HandoffOffer } from "../../../scenario/handoffs/transcript.js";

/** What a framework puts around an id to make a handle, such as "transfer_to_" and "". */
export type Form = [prefix: string, suffix: string];

const PUNCTUATION: ((id: string) => string)[] = [
  (id) => id,
  (id) => id.trim().replace(/\s+/g, "_"),
  (id) => id.replace(/[^\w-]/g, "_"),
  (id) => id.replace(/\W/g, "_"),
  (id) => id.replace(/[\W_]+/g, "_").replace(/^_|_$/g, ""),
  (id) => id.replace(/[\W_]+/g, "-").replace(/^-|-$/g, ""),
  (id) => id.replace(/\W/g, "-"),
  (id) => id.replace(/\W/g, ""),
];
/** The ways in which frameworks make an id fit for a handle, from the least change to the most. */
const SPELLINGS = PUNCTUATION.flatMap((spell) => [spell, (id: string) => spell(id).toLowerCase()]);

/** Every handle that an id may have in a form, the likeliest first. */
export function handlesFor(id: string, [prefix, suffix]: Form): string[] {
  return SPELLINGS.map((spell) => prefix + spell(id) + suffix);
}

/** The handle that each agent has or would have: the one that it was seen with, or else one spelled as those were. */
export function handlesLike(seen: HandoffOffer[], form: Form): (id: string) => string {
  const fits = seen.map(({ agent, handle }) => handlesFor(agent, form).map((spelled) => spelled === handle));
  const scores = SPELLINGS.map((_, spelling) => fits.filter((fit) => fit[spelling]).length);
  const best = scores.indexOf(Math.max(...scores));
  return (id) => seen.findLast(({ agent }) => agent === id)?.handle ?? (handlesFor(id, form)[best] as string);
}

export const NEAR_MISS: Record<(typeof NEAR_MISSES)[number], (handle: string) => string> = {
  case: (handle) => (handle === handle.toUpperCase() ? handle.toLowerCase() : handle.toUpperCase()),
  escaped: (handle) => handle.replace(/[_*.-]/g, "\\$&"),
  quoted: (handle) => `"${handle}"`,
  padded: (handle) => ` ${handle} `,
  "cut-short": (handle) => [...handle].slice(0, -1).join(""),
};

/** A name as a lenient reader sees it: its letters and digits, in one case. */
export function folded(name: string): string {
  return name
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Whether a reader may take what was said for a handle: it differs only in case and punctuation, or is cut short. */
export function isNearMiss(said: string, handle: string): boolean {
  if (said.trim() === "") return false;
  return (
    folded(said) === folded(handle) ||
    handle.startsWith(said) ||
    (folded(said) !== "" && folded(handle).startsWith(folded(said)))
  );
}
