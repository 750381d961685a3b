import type { Contract } from "../contract/types.js";
import type { Gathered } from "../judge/gathered.js";
import type { Scenario } from "../scenario/types.js";
import type { Pass } from "./edit.js";

/** What a feature may tell the shrinker. */
export interface Shrinking {
  /**
   * Passes to add to each round. An edit is kept only if it makes the scenario simpler, so passes that change values which
   * the shrinker cannot rank come with `weigh`: a number that falls as those values get simpler.
   */
  simplify?: Partial<Record<Round, Pass[]>> & { weigh?(scenario: Scenario): number };
  /** Whether the contract still covers a scenario that was shrunk or varied, as far as it covered the original. */
  permits?(changed: Scenario, original: Scenario): boolean;
}

/**
 * - `drop` takes things away, and `spare` makes up for what it takes. Both leave the user's own data true.
 * - `trade` makes up for it freely, and `name` puts canonical names and values in place of others.
 * - `polish` picks one of several equal cases, and `recast` looks for another way to the same end.
 */
export type Round = "drop" | "spare" | "trade" | "name" | "polish" | "recast";

export type ShrinkingSuite = Gathered<Shrinking> & { contract: Contract };

export function isPermitted({ permits }: ShrinkingSuite, changed: Scenario, original: Scenario): boolean {
  return permits.every((permitted) => permitted(changed, original));
}
