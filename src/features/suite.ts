import type { Contract } from "../contract/types.js";
import type { GeneratingSuite } from "../generate/hooks.js";
import { blindedBy } from "../judge/experiments.js";
import type { Gathered } from "../judge/gathered.js";
import type { JudgingSuite } from "../judge/hooks.js";
import type { Invariant } from "../judge/invariant.js";
import { inContract } from "../judge/invariant.js";
import { symptomTable } from "../judge/symptoms.js";
import { wellFormed } from "../judge/well-formed.js";
import { EVENT_TYPES, isOptional } from "../scenario/event-table.js";
import type { Checking, Feature, Hooks } from "./feature.js";
import { tagKeyOf } from "./spelling/spellings.js";

/** A compiled contract: its features' hooks, gathered by name. `invariants` has only those that it promises. */
export interface Suite extends JudgingSuite, GeneratingSuite, Gathered<Checking> {
  /** Every invariant, even those that the contract lacks or skips, in the order that reports list them. */
  catalogue: Invariant[];
}

export function compile(features: Feature[], contract: Contract): Suite {
  const all = features.map((feature) => feature(contract));
  const gather = <Name extends keyof Hooks>(name: Name): Gathered<Hooks>[Name] =>
    all.flatMap((hooks): unknown => hooks[name] ?? []) as Gathered<Hooks>[Name];
  // A rule may have the id of an invariant that the contract does not ask for, and then takes its place. So a new
  // feature, such as `repeatable`, breaks no stored contract that has a rule of that name.
  const isRule = (id: string): boolean => contract.rules.some((rule) => rule.id === id);
  const catalogue = [wellFormed, ...gather("invariants")].filter(({ id, needs }) => !(needs && isRule(id)));
  const invariants = catalogue.filter((invariant) => inContract(invariant, contract));
  const isPromised = ({ invariant }: { invariant: string }): boolean =>
    !isRule(invariant) && invariants.some(({ id }) => id === invariant);
  let suite: Suite = {
    contract,
    catalogue,
    invariants,
    symptoms: symptomTable(gather("symptoms")),
    mustSee: gather("mustSee"),
    causes: gather("causes")
      .filter(isPromised)
      .map((cause) => (blindedBy(cause, contract) ? { ...cause, atStake: undefined } : cause))
      .sort((a, b) => a.order - b.order),
    variants: gather("variants").filter(isPromised),
    tagKey: tagKeyOf(contract),
    events: new Set(EVENT_TYPES.filter((type) => !isOptional(type) || contract.timeline?.events.includes(type))),
    resolve: gather("resolve"),
    admissions: gather("admissions"),
    fallback: gather("fallback"),
    fallbackTest: gather("fallbackTest"),
    obstacle: gather("obstacle"),
    annotate: gather("annotate"),
    excuses: gather("excuses"),
    allows: gather("allows"),
    follow: byChange(gather("follow")),
    waiting: gather("waiting")[0],
    exempts: gather("exempts"),
    mayGiveUp: gather("mayGiveUp"),
    urgency: gather("urgency")[0] ?? (() => 0),
    caption: gather("caption"),
    states: gather("states"),
    shortTimelines: gather("shortTimelines"),
    generate: gather("generate"),
    freeTraits: gather("freeTraits"),
    details: gather("details"),
    simplify: gather("simplify"),
    suggestions: gather("suggestions").sort((a, b) => Number(a.lastResort ?? false) - Number(b.lastResort ?? false)),
    permits: gather("permits"),
    blank: gather("blank"),
  };
  for (const over of gather("admissionsOver")) suite = { ...suite, admissions: [...suite.admissions, ...over(suite)] };
  return suite;
}

/** Regroups the features' listeners by the change that they listen for, so that no feature is called in vain. */
function byChange(all: Gathered<Hooks>["follow"]): Suite["follow"] {
  const lists: Record<string, unknown[]> = {};
  for (const [change, listen] of all.flatMap(Object.entries)) lists[change] = [...(lists[change] ?? []), listen];
  return lists;
}
