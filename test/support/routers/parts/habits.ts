import { seededRandom } from "../../../../src/scenario/random.js";

/** How a router uses the freedom that every contract leaves it. */
export const contrary = {
  /** The order in which ties are won. */
  favour: (items) => items.toReversed(),
  /** The order of a list that is a set. */
  scramble: (items) => items.toReversed(),
  /** How far above the floor a merit must be. */
  margin: () => 5e-10,
  chance: () => 0.99,
};

/** Its stream runs on from request to request, so the same scenario gets different answers. */
export function fickle(seed = 1) {
  const chance = seededRandom(seed);
  const shuffled = (items) =>
    items
      .map((item) => [chance(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { favour: shuffled, scramble: shuffled, margin: () => (chance() - 0.5) * 1e-9, chance };
}

export const byId = (agents) => agents.toSorted((a, b) => Buffer.compare(Buffer.from(a.id), Buffer.from(b.id)));

export const lookUp = (record, key) => new Map(Object.entries(record ?? {})).get(key);
