import type { Contract } from "../contract/contract.js";
import type { Given } from "../generate/scenario.js";
import { SLOWED } from "../targets/rate-limit.js";
import { counted, number } from "../wording/numbers.js";

export const DEFAULT_RUNS = 5000;
/** A published framework plays 5 to 20 scenarios a second, so this takes up to a minute. Every awkward id comes within 240. */
export const DEFAULT_HANDOFF_RUNS = 300;

/** With `--time` alone, the clock ends the run. */
export const ENDLESS = 1_000_000_000;

/** How much a check or a diff is to try. */
export interface Extent {
  seed?: number;
  runs?: number;
  /** Milliseconds for the whole run. */
  time?: number;
  given?: Given;
  contract?: Contract;
  onProgress?(done: number, total: number | undefined, note?: string): void;
}

/** How many scenarios to generate. Each of the user's plans gets one, whatever `--runs` says. */
export function runsOf({ runs, time, given = {}, contract }: Extent): number {
  const usual = contract?.handoffs ? DEFAULT_HANDOFF_RUNS : DEFAULT_RUNS;
  const plans = given.plans?.length ?? 0;
  const nothingToGenerate = given.agents && given.plans && given.policy && !contract?.timeline;
  return nothingToGenerate ? plans : Math.max(plans, runs ?? (time === undefined ? usual : ENDLESS));
}

/**
 * Gives a message if `--time` ended the run too early for it to pass. It must have done the `owed` scenarios: the user's
 * own plans, or all of an exhaustive run. If a rate limit used up the time, it must have done all that were `planned`.
 */
export function cutShort(done: number, owed: number, planned: number, warnings: string[]): string | undefined {
  const due = warnings.includes(SLOWED) && planned < ENDLESS / 1000 ? planned : owed;
  return done < due ? `The time ran out after ${number(done)} of ${counted(due, "scenario")}.` : undefined;
}
