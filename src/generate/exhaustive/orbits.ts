/**
 * Sets of numbered choices, one from each class that a group of renamings makes equal. This is orderly generation:
 * the set kept is the least of its class, and stays so without its last member, so only kept sets need be extended.
 */
export interface Choices {
  /** For each choice, its slot. A set holds at most one choice a slot. */
  slots: number[];
  /** For each renaming, what it turns each choice into. */
  renamings: number[][];
}

/** The numbers of the choices in one set, in ascending order. */
export type Chosen = readonly number[];

/** The sets that add one choice, from `from` up to `to`, to one of `sets`. Undefined if there are more than `most`. */
export function extended(
  sets: readonly Chosen[],
  [from, to]: [number, number],
  { slots, renamings }: Choices,
  most = Number.POSITIVE_INFINITY,
): Chosen[] | undefined {
  const found: Chosen[] = [];
  for (const set of sets) {
    const taken = new Set(set.map((choice) => slots[choice]));
    for (let choice = Math.max(from, (set.at(-1) ?? -1) + 1); choice < to; choice++) {
      if (taken.has(slots[choice])) continue;
      const larger = set.concat(choice);
      if (!renamings.some((renaming) => lowers(renaming, larger))) found.push(larger);
    }
    if (found.length > most) return undefined;
  }
  return found;
}

/**
 * Whether renaming gives a set that sorts before this one. If so, this is not the least of its class, and is left out.
 */
function lowers(renaming: number[], set: Chosen): boolean {
  const renamed = set.map((choice) => renaming[choice] as number);
  const lost = set.find((choice) => !renamed.includes(choice));
  return lost !== undefined && renamed.some((choice) => choice < lost && !set.includes(choice));
}
