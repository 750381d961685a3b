import type { Scenario } from "../scenario/types.js";

/** A change that finds its place by name, so that it still applies after other edits, or to a related scenario. */
export type Edit = (scenario: Scenario) => Scenario;

/** Proposes edits, boldest first. `now` gives the scenario with every edit accepted so far. */
export type Pass = (now: () => Scenario) => Iterable<Edit>;

export const keep: Edit = (scenario) => scenario;

export function inTurn(...edits: Edit[]): Edit {
  return (scenario) => edits.reduce((edited, edit) => edit(edited), scenario);
}

/** Halves, then quarters, down to single items, of whatever is left at each size. */
export function* chunks<T>(items: () => T[]): Generator<T[]> {
  for (let size = Number.POSITIVE_INFINITY; size > 1; ) {
    const left = items();
    size = Math.ceil(Math.min(size, left.length) / 2);
    for (let end = left.length; end > 0; end -= size) yield left.slice(Math.max(0, end - size), end);
  }
}

export function* orderedPairs<T>(items: T[]): Generator<[T, T]> {
  for (const first of items) for (const second of items) if (first !== second) yield [first, second];
}
