import type { Pass } from "./edit.js";
import { dropAgents, dropSteps, dropTags, resetFields, resetKinds } from "./passes/drop.js";
import { nameAgents, nameSteps } from "./passes/name-agents.js";
import { nameTags } from "./passes/name-tags.js";
import { shiftNumbers, tradePlaces } from "./passes/recast.js";
import { plainRecords, plainStats } from "./passes/records.js";
import { pickSymmetry } from "./passes/symmetry.js";
import {
  danglePins,
  gatherTags,
  inlineAliases,
  lowerCap,
  lowestSeed,
  mergeAgents,
  mergeTags,
  prewarm,
  reseed,
} from "./passes/trade.js";
import { trimNames } from "./passes/trim-names.js";
import { simplifyNumbers, simplifyText } from "./passes/values.js";

/** How far a scenario may be changed. */
export interface Scope {
  /** It holds the user's own data: take things away, but leave every name, number and manifest true to it. */
  faithful?: boolean;
  /** Likewise, but put canonical names and text in place of the user's. */
  anonymous?: boolean;
  /** Its policy stays as it is. */
  fixedPolicy?: boolean;
}

export function scopeFor(given: { agents?: unknown; plans?: unknown; policy?: unknown }): Scope {
  return { faithful: Boolean(given.agents ?? given.plans), fixedPolicy: Boolean(given.policy) };
}

const DROPS = [dropSteps, dropAgents, resetKinds, dropTags, resetFields];
const NAMES = [nameSteps, simplifyText, nameTags, nameAgents];

/** Cheap and bold first. A later round starts only when the ones before it can do no more. */
export function roundsFor({ faithful, anonymous }: Scope): Pass[][] {
  if (anonymous) return [NAMES, DROPS];
  if (faithful) return [DROPS, [lowerCap]];
  return [
    DROPS,
    [inlineAliases, lowerCap, prewarm, danglePins, reseed, mergeAgents, mergeTags, gatherTags],
    [...NAMES, simplifyNumbers],
    [trimNames, lowestSeed, tradePlaces, pickSymmetry],
    [plainStats, plainRecords, shiftNumbers],
  ];
}
