import type { Contract } from "../contract/types.js";
import type { GeneratingSuite } from "../generate/hooks.js";
import { blindedBy } from "../judge/experiments.js";
import type { Gathered, JudgingSuite } from "../judge/hooks.js";
import type { Invariant } from "../judge/invariant.js";
import { inContract } from "../judge/invariant.js";
import { symptomTable } from "../judge/symptoms.js";
import { wellFormed } from "../judge/well-formed.js";
import { normaliseTag } from "../scenario/tags.js";
import type { Feature, Hooks, Offer } from "./feature.js";

/** A compiled contract: its features' hooks, gathered by name. `invariants` has only those that it promises. */
export interface Suite extends JudgingSuite, GeneratingSuite {
  /** With those that the contract lacks or skips, in the order that reports list them. */
  catalogue: Invariant[];
  offers: Offer[];
}

export function compile(features: Feature[], contract: Contract): Suite {
  const all = features.map((feature) => feature(contract));
  const gather = <Name extends keyof Hooks>(name: Name): Gathered<Hooks>[Name] =>
    all.flatMap((hooks): unknown => hooks[name] ?? []) as Gathered<Hooks>[Name];
  const catalogue = [wellFormed, ...gather("invariants")];
  const invariants = catalogue.filter((invariant) => inContract(invariant, contract));
  const isPromised = ({ invariant }: { invariant: string }): boolean => invariants.some(({ id }) => id === invariant);
  return {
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
    tagKey: gather("tagKey")[0] ?? normaliseTag,
    resolve: gather("resolve"),
    admissions: gather("admissions"),
    fallback: gather("fallback"),
    lacks: gather("lacks"),
    ambiguous: gather("ambiguous"),
    tried: gather("tried"),
    shortlist: gather("shortlist"),
    excuses: gather("excuses"),
    outranked: gather("outranked"),
    allows: gather("allows"),
    follow: gather("follow"),
    remember: gather("remember"),
    states: gather("states"),
    outranks: gather("outranks"),
    shortTimelines: gather("shortTimelines"),
    generate: gather("generate"),
    freeTraits: gather("freeTraits"),
    details: gather("details"),
    simplify: gather("simplify"),
    offers: gather("offers").sort((a, b) => Number(a.lastResort ?? false) - Number(b.lastResort ?? false)),
    permits: gather("permits"),
    weigh: gather("weigh"),
    blank: gather("blank"),
  };
}
