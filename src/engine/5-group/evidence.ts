import { isDeepStrictEqual } from "node:util";
import type { Contract } from "../../contract/contract.js";
import { suiteOf } from "../../features/index.js";
import type { Defect, Evidence } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { AGENT_IDS, FALLBACK, partsOf, SPELLING } from "../../scenario/parts.js";
import { renameTags } from "../../scenario/rename.js";
import { normaliseTag } from "../../scenario/tags.js";
import type { Scenario } from "../../scenario/types.js";
import type { Scope } from "../../shrink/passes.js";
import { simplerScenarios, unlessUnevaluable } from "../../shrink/shrink.js";
import type { Outcome, Outcomes } from "../6-waive/record.js";
import type { Budget } from "../budget.js";
import { type Ask, unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { examine } from "../examine.js";

const FOR_EACH_DEFECT = { ms: 5000, calls: 400 };
/**
 * Shrinking removes eligible agents, so many shrunk cases reach the fallback. It is blamed only if this many of the
 * run's did.
 */
const FAILURES_IN_FALLBACK = 5;

/** Every failure that a scenario shows, when it is asked in the way that showed this defect. */
export type Look = (scenario: Scenario, defect: Pick<Defect, "invariant" | "symptom">) => Promise<Counterexample[]>;

interface Sources {
  look: Look;
  scope: Scope;
  budget: Budget;
  /** Of the run that found the defects, if it kept them. */
  outcomes?: Outcomes;
}

/** Stage 5 begins here: it adds to each defect the evidence by which result/same-bug.ts tells its bug from others. */
export async function withEvidence(defects: Defect[], sources: Sources): Promise<Defect[]> {
  const all: Defect[] = [];
  for (const defect of defects) {
    const budget = sources.budget.part({ ...FOR_EACH_DEFECT, share: 1 / (defects.length - all.length) });
    // One answer says nothing about a failure that comes and goes, and each hang would cost a whole timeout.
    const canBeAsked = defect.recurs !== "flaky" && !defect.preceded_by && defect.symptom !== "timeout";
    const evidence = canBeAsked && (await unlessStopped(evidenceOf(defect, { ...sources, budget })));
    all.push(evidence ? { ...defect, evidence } : defect);
  }
  return all;
}

export function lookThrough(ask: Ask, contract: Contract): Look {
  return async (scenario, { invariant, symptom }) => {
    // A variant is a second scenario, so it is asked only where the defect is about the difference between the two.
    const variants = suiteOf(contract).variants.filter(
      (one) => symptom === "outcome-changed" && one.invariant === invariant && one.sent !== "later",
    );
    return (await examine(scenario, ask, contract, variants)).counterexamples;
  };
}

/** Learns what a failure needs, by sending the router each scenario that is one edit simpler than the defect's case. */
async function evidenceOf(defect: Defect, { look, scope, budget, outcomes }: Sources): Promise<Evidence> {
  const start = withDefaults(defect.scenario);
  const trials: { scenario: Scenario; parts: string[]; ids: string[] }[] = [];
  for (const scenario of startAndSimpler(start, scope)) {
    if (budget.isSpent()) break;
    const shown = await unlessUnevaluable(look(scenario, defect));
    if (shown) trials.push({ scenario, parts: partsOf(scenario), ids: shown.map(({ id }) => id) });
  }

  // A part that no trial could take away, such as a field of a given fleet, is not known to matter.
  const has = partsOf(start).filter((part) => {
    const without = trials.filter(({ parts }) => !parts.includes(part));
    return without.length > 0 && without.every(({ ids }) => !ids.includes(defect.id));
  });
  const failuresOf = (isOurs: (id: string) => boolean): Outcome[] =>
    [...(outcomes?.values() ?? [])].filter(({ ids }) => ids.some(isOurs));
  const isInAll = (part: string, failures: Outcome[]): boolean => failures.every(({ parts }) => parts.includes(part));
  const ofItsId = failuresOf((id) => id === defect.id);
  const ofItsInvariant = failuresOf((id) => id.startsWith(`${defect.invariant}.`));
  const passing = trials.filter(({ ids }) => ids.length === 0);
  const unseen = [
    ...(passing.some(({ scenario }) => isRenamed(scenario, start)) ? [AGENT_IDS] : []),
    ...(passing.some(({ scenario }) => isRespelt(scenario, start)) ? [SPELLING] : []),
    ...(ofItsInvariant.length >= FAILURES_IN_FALLBACK && isInAll(FALLBACK, ofItsInvariant) ? [FALLBACK] : []),
  ];
  const needs = has.filter((part) => isInAll(part, ofItsId));
  return {
    has: [...has, ...unseen],
    needs: [...needs, ...unseen],
    cured_by: needs.filter((part) => trials.every(({ parts, ids }) => parts.includes(part) || ids.length === 0)),
    shrinks_to: [...new Set(trials.flatMap(({ ids }) => ids))].filter((id) => id !== defect.id),
  };
}

function* startAndSimpler(start: Scenario, scope: Scope): Generator<Scenario> {
  yield start;
  yield* simplerScenarios(start, scope);
}

function isRenamed({ agents }: Scenario, original: Scenario): boolean {
  const isNew = (id: string): boolean => !original.agents.some((agent) => agent.id === id);
  return agents.length === original.agents.length && agents.some(({ id }) => isNew(id));
}

function isRespelt(scenario: Scenario, original: Scenario): boolean {
  const folded = (one: Scenario): Scenario => renameTags(one, (tag) => normaliseTag(tag));
  return scenario !== original && isDeepStrictEqual(folded(scenario), folded(original));
}
