import type { Pass } from "./edit.js";
import type { Round, ShrinkingSuite } from "./hooks.js";
import { dropAgents, dropSteps, dropTags, resetFields, resetKinds } from "./passes/drop.js";
import {
  dropAgentWithStep,
  dropEvents,
  dropPairs,
  foldIntoFleet,
  mergeSteps,
  mergeWaits,
  plainEndings,
  shortenWaits,
  splitBursts,
} from "./passes/events.js";
import { nameAgents, nameSteps } from "./passes/name-agents.js";
import { pickSymmetry } from "./passes/symmetry.js";
import { gatherTags, mergeAgents, mergeTags } from "./passes/trade.js";
import { trimNames } from "./passes/trim-names.js";
import { simplifyNumbers, simplifyText } from "./passes/values.js";

/** How far a scenario may be changed. */
export interface Scope {
  suite: ShrinkingSuite;
  /** It holds the user's own data: take things away, but leave every name, number and manifest true to it. */
  faithful?: boolean;
  /** Likewise, but put canonical names and text in place of the user's. */
  anonymous?: boolean;
  /** Its steps were generated for the user's fleet, so even a faithful case may have their names and text made plain. */
  generatedSteps?: boolean;
  /** Its fleet stays as it is. */
  fixedFleet?: boolean;
  /** Its policy stays as it is. */
  fixedPolicy?: boolean;
}

export function scopeFor(suite: ShrinkingSuite, given: { agents?: unknown; plans?: unknown; policy?: unknown }): Scope {
  return {
    suite,
    faithful: Boolean(given.agents ?? given.plans),
    generatedSteps: !given.plans,
    fixedFleet: Boolean(given.agents),
    fixedPolicy: Boolean(given.policy),
  };
}

/** Cheap and bold first. A later round starts only when the ones before it can do no more. */
export function roundsFor({ suite, faithful, generatedSteps, anonymous }: Scope): Pass[][] {
  const added = (round: Round): Pass[] => suite.simplify.flatMap((passes) => passes[round] ?? []);
  if (suite.contract.handoffs) {
    const drops = [...added("drop"), dropAgents, resetFields];
    if (anonymous) return [added("name"), drops];
    return faithful ? [drops] : [drops, added("trade"), added("name")];
  }
  const drops = [
    dropEvents,
    mergeWaits,
    foldIntoFleet,
    dropSteps,
    dropAgents,
    splitBursts,
    resetKinds,
    dropTags,
    resetFields,
    ...added("drop"),
  ];
  const spares = [...added("spare"), dropPairs, dropAgentWithStep];
  const names = [nameSteps, simplifyText, ...added("name"), nameAgents];
  if (anonymous) return [names, drops];
  if (faithful) return [drops, spares, ...(generatedSteps ? [[nameSteps, simplifyText]] : [])];
  return [
    drops,
    [...spares, mergeSteps, plainEndings, ...added("trade"), mergeAgents, mergeTags, gatherTags],
    [...names, simplifyNumbers, shortenWaits],
    [trimNames, ...added("polish"), pickSymmetry],
    added("recast"),
  ];
}
