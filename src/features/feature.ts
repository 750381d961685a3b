import type { Contract, ContractMap } from "../contract/types.js";
import type { Generating } from "../generate/hooks.js";
import type { Variant } from "../judge/experiments.js";
import type { Judging } from "../judge/hooks.js";
import type { MustSee } from "../judge/must-see.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { Shrinking } from "../shrink/hooks.js";

/** A wrong answer, with the step and the event at which it went wrong. */
export interface Failed {
  scenario: Scenario;
  decisions: Decision[];
  step?: string;
  event?: number;
}

/** A contract option that would make some failures lawful. A report may suggest it, in case the router does so by design. */
export interface Suggestion {
  /** The one key to add to the contract. A function takes a value, such as a time limit, from the failure itself. */
  add: ContractMap | ((failure: Failed) => ContractMap | undefined);
  /** Completes a sentence that starts with "If the router is meant to". No two suggestions have the same. */
  meaning: string;
  /** A word of `extends` that has to go when this is added. */
  replaces?: string;
  /** It excuses nearly anything on some steps, so any other option that fits is suggested first. */
  lastResort?: true;
}

/** A feature's hooks into the engine, which runs a whole check. */
export interface Checking {
  variants?: Variant[];
  mustSee?: MustSee[];
  suggestions?: Suggestion[];
}

/** All that one feature adds to a run. */
export type Hooks = Judging & Generating & Shrinking & Checking;

/** It is called even for a contract that does not promise the feature, so that its invariants are still listed. */
export type Feature = (contract: Contract) => Hooks;
