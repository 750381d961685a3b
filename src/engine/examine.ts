import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import type { Variant } from "../judge/experiments.js";
import { type Failure, failureAt } from "../judge/failure.js";
import { notJudged } from "../judge/invariant.js";
import { type Judgement, judge, markHeld } from "../judge/judge.js";
import type { Scenario } from "../scenario/types.js";
import { isPermitted } from "../shrink/hooks.js";
import { attribute, attributeRecorded } from "./4-cause/attribute.js";
import type { Ask } from "./client.js";
import { type Counterexample, counterexampleOf } from "./counterexample.js";

export interface Examination {
  /** Of the scenario itself. Its verdicts also cover what variants and counterfactuals showed. */
  judgement: Judgement;
  /** One for each failing step, under the most telling invariant. */
  counterexamples: Counterexample[];
}

/** A run gives each scenario one variant, each invariant taking its turn, so that it costs two calls and not ten. */
export function variantRota(contract: Contract): (index: number) => Variant[] {
  const all = suiteOf(contract).variants;
  const groups = [...new Set(all.map(({ invariant }) => invariant))].map((own) =>
    all.filter(({ invariant }) => invariant === own),
  );
  return (index) => {
    const group = groups[index % groups.length] ?? [];
    const turn = Math.floor(index / groups.length) % group.length;
    return group.slice(turn, turn + 1);
  };
}

/** Asks the target one scenario and judges the answer. If it passes, the variants follow. */
export async function examine(
  scenario: Scenario,
  ask: Ask,
  contract: Contract,
  variants: Variant[] = [],
): Promise<Examination> {
  const judgement = judge(scenario, await ask(scenario), suiteOf(contract));
  const counterexamples: Counterexample[] = [];
  for (const failure of judgement.failures)
    counterexamples.push(counterexampleOf(await attribute(failure, ask), judgement));
  for (const variant of variants) {
    if (counterexamples.length === 0) counterexamples.push(...(await compare(judgement, variant, ask, contract)));
  }
  return concluded(judgement, counterexamples, false);
}

/** Judges what some router did, with no way to ask it again. */
export function examineRecorded(scenario: Scenario, decisions: unknown, contract: Contract): Examination {
  return concludeRecorded(judge(scenario, { decisions }, suiteOf(contract)));
}

export function concludeRecorded(judgement: Judgement): Examination {
  return concluded(
    judgement,
    judgement.failures.map((failure) => counterexampleOf(attributeRecorded(failure), judgement)),
    true,
  );
}

function concluded(judgement: Judgement, counterexamples: Counterexample[], recorded: boolean): Examination {
  markHeld(judgement, recorded);
  for (const { invariant } of counterexamples) judgement.verdicts.record(invariant, true);
  return { judgement, counterexamples };
}

async function compare(original: Judgement, variant: Variant, ask: Ask, contract: Contract): Promise<Counterexample[]> {
  const { invariant } = variant;
  const suite = suiteOf(contract);
  const scenario = variant.of(original.scenario);
  if (!isPermitted(suite, scenario, original.scenario)) return [];
  const changed = judge(scenario, await ask(scenario), suite);
  const differences = new Map<number | undefined, Failure>();
  let judged = false;
  for (const [index, before] of original.views.entries()) {
    const after = changed.views[index];
    const verdict = before && after ? variant.compare(before, after) : notJudged;
    judged ||= verdict !== notJudged;
    if (before && typeof verdict === "object") {
      differences.set(index, { ...failureAt(before, invariant, verdict), change: variant.change });
    }
  }
  // Whether a failing variant is this invariant's doing is not known yet, so that is no pass.
  if (differences.size > 0 || (judged && changed.failures.length === 0))
    original.verdicts.record(invariant, differences.size > 0);

  const counterexamples: Counterexample[] = [];
  for (const failure of changed.failures) {
    const own = await attribute(failure, ask);
    const differs = failure.part === "gate" && differences.has(failure.view?.index);
    if (differs && !suite.causes.some((cause) => cause.standsAlone && cause.invariant === own.invariant)) continue;
    if (differs) differences.delete(failure.view?.index);
    counterexamples.push(counterexampleOf(own, changed));
  }
  return [...counterexamples, ...[...differences.values()].map((failure) => counterexampleOf(failure, original))];
}
