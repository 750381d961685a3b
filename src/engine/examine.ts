import type { Contract } from "../contract/contract.js";
import { groupBy } from "../explain/group.js";
import { suiteOf } from "../features/index.js";
import type { Suite } from "../features/suite.js";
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
  /** Of the scenario itself. Its verdicts also cover what its variants and the search for a cause showed. */
  judgement: Judgement;
  /** One for each failing step, under the most telling invariant. */
  counterexamples: Counterexample[];
}

/**
 * A variant is a changed scenario that must get the same decisions, such as one with its agents reversed. This picks one
 * for each scenario of a run, so that a scenario costs two calls and not ten. The invariants take turns.
 * A variant that has `isDue` goes beside that one.
 */
export function variantRota(contract: Contract): (index: number) => Variant[] {
  const { variants } = suiteOf(contract);
  const takingTurns = variants.filter(({ isDue }) => !isDue);
  const groups = [...groupBy(takingTurns, ({ invariant }) => invariant).values()];
  return (index) => {
    const group = groups[index % groups.length] ?? [];
    const turn = Math.floor(index / groups.length) % group.length;
    return [...group.slice(turn, turn + 1), ...variants.filter(({ isDue }) => isDue?.(index))];
  };
}

export async function askAndJudge(scenario: Scenario, ask: Ask, contract: Contract): Promise<Judgement> {
  return judge(scenario, await ask(scenario), suiteOf(contract));
}

/** Asks the target one scenario and judges the answer. If it passes, the variants follow. */
export async function examine(
  scenario: Scenario,
  ask: Ask,
  contract: Contract,
  variants: Variant[] = [],
): Promise<Examination> {
  return examineAnswer(judge(scenario, await ask(scenario), suiteOf(contract)), { ask, contract, variants });
}

interface FollowUp {
  ask: Ask;
  contract: Contract;
  variants: Variant[];
  /** Seeks a failure's cause. Default: `attribute`. */
  caused?(failure: Failure): Promise<Failure>;
}

/** The rest of `examine`, for an answer that has been judged: it seeks each failure's cause, or else asks the variants. */
export async function examineAnswer(judgement: Judgement, followUp: FollowUp): Promise<Examination> {
  const { ask, contract, variants, caused = (failure) => attribute(failure, ask) } = followUp;
  const [{ scenario }, suite] = [judgement, suiteOf(contract)];
  const counterexamples: Counterexample[] = [];
  for (const failure of judgement.failures) counterexamples.push(counterexampleOf(await caused(failure), judgement));
  for (const variant of variants) {
    if (counterexamples.length > 0 || judgement.unplayable) break;
    const varied = variant.of(scenario);
    if (!isPermitted(suite, varied, scenario)) continue;
    const answer = await ask(varied, variant.sent);
    // A server, or a function in this process, has no second process to compare with.
    if (variant.sent === "afresh" && !("fromSecondProcess" in answer)) continue;
    counterexamples.push(...(await compare(judgement, variant, judge(varied, answer, suite), suite, caused)));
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

/** The failures that a variant shows: its own, and the steps that it routes differently from the original, which passed. */
async function compare(
  original: Judgement,
  variant: Variant,
  changed: Judgement,
  suite: Suite,
  caused: (failure: Failure) => Promise<Failure>,
): Promise<Counterexample[]> {
  const { invariant } = variant;
  const differences = new Map<number | undefined, Failure>();
  let judged = false;
  for (const [index, before] of original.views.entries()) {
    const after = changed.views[index];
    const verdict = before && after ? variant.compare(before, after) : notJudged;
    judged ||= verdict !== notJudged;
    if (before && typeof verdict === "object") {
      const failure = failureAt(before, invariant, verdict);
      differences.set(index, {
        ...failure,
        situation: variant.situation ?? failure.situation,
        change: variant.change,
      });
    }
  }
  // If the variant has failures of its own, the invariant is not recorded as held, since it may prove to be their cause.
  if (differences.size > 0 || (judged && changed.failures.length === 0))
    original.verdicts.record(invariant, differences.size > 0);

  // A step that both fails in the variant and differs from the original is reported once: as the difference, unless
  // its cause is one that the variant shows better alone.
  const counterexamples: Counterexample[] = [];
  for (const failure of changed.failures) {
    const own = await caused(failure);
    const differs = failure.part === "gate" && differences.has(failure.view?.index);
    if (differs && !suite.causes.some((cause) => cause.standsAlone && cause.invariant === own.invariant)) continue;
    if (differs) differences.delete(failure.view?.index);
    counterexamples.push(counterexampleOf(own, changed));
  }
  return [...counterexamples, ...[...differences.values()].map((failure) => counterexampleOf(failure, original))];
}
