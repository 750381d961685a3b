import { closest } from "fastest-levenshtein";
import type { Case } from "../../contract/case.js";
import { type Contract, howToAdd } from "../../contract/contract.js";
import type { Judgement } from "../../judge/judge.js";
import { bySeverity } from "../../result/severity.js";
import type { Expectation } from "../../scenario/case.js";
import { registrations } from "../../scenario/events.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import { named } from "../../wording/names.js";
import { ASKS, asksFor, confirm } from "../2-confirm/confirm.js";
import { type Reproduce, reproducer, roughReproducer } from "../2-confirm/reproduce.js";
import { attribute } from "../4-cause/attribute.js";
import type { Ask, Client } from "../client.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import { differenceReproducer, differencesIn } from "../diff/differences.js";
import type { Pair } from "../diff/pair.js";
import { askAndJudge, examine } from "../examine.js";
import { variantsOf } from "../saved-case.js";
import { expectationGoal, unmetExpectation } from "./expected-agent.js";

/** The failure that `minimise` is to keep. Each function here finds one kind, or says why there is none. */
export interface Goal {
  counterexample: Counterexample;
  reproduce: Reproduce;
  /** A test that takes fewer calls, and could slip to another defect. */
  roughly?: Reproduce;
}

export interface Wanted {
  contract: Contract;
  /** What the scenario was saved as, if it is a case. Its defect is the one to keep. */
  saved?: Case;
  /** Keep a failure on this step. */
  step?: string;
}

function chosen(counterexamples: Counterexample[], { saved, step }: Wanted): Counterexample | undefined {
  const onStep = counterexamples.filter((one) => step === undefined || (one.step ?? step) === step);
  return (
    onStep.find(({ id }) => id === saved?.id) ??
    onStep.find(({ invariant }) => invariant === saved?.invariant) ??
    onStep[0]
  );
}

export async function defect(scenario: Scenario, { ask }: Client, options: Wanted): Promise<Goal> {
  const { contract, saved, step } = options;
  let judgement = await judged(scenario, ask, contract);
  const failsAgain = async (): Promise<boolean> => {
    judgement = await judged(scenario, ask, contract);
    return judgement.failures.length > 0;
  };
  // A router that answers at random may have passed by chance.
  if (judgement.failures.length === 0) await confirm(failsAgain, "ever", { asks: asksFor(saved?.frequency) });
  const failures = judgement.failures.filter(({ view }) => step === undefined || (view?.step.id ?? step) === step);
  // Seeking a cause costs calls, and a long plan may fail on every step. So only the worst failure is taken, unless a
  // saved defect must be found among them.
  const worstFirst = failures.sort((a, b) => bySeverity({ ...a, id: "" }, { ...b, id: "" }));
  const counterexamples: Counterexample[] = [];
  for (const failure of saved ? worstFirst : worstFirst.slice(0, 1))
    counterexamples.push(counterexampleOf(await attribute(failure, ask), judgement));
  const variants = variantsOf(saved, contract);
  if (counterexamples.length === 0 && variants.length > 0)
    counterexamples.push(...(await examine(scenario, ask, contract, variants)).counterexamples);

  const counterexample = chosen(counterexamples, options);
  if (counterexample) {
    const isOnOneStep = !counterexample.change && counterexample.step !== undefined;
    return {
      counterexample,
      reproduce: reproducer(counterexample, ask, contract),
      roughly: isOnOneStep ? roughReproducer(counterexample, ask, contract) : undefined,
    };
  }
  const features = [...new Set(judgement.outside)].join(",");
  const advice = [
    `This ${step === undefined ? "scenario" : "step"} breaks no invariant under the contract ${contract.name}.`,
    features &&
      `${judgement.outside.length} step(s) go outside it and were not judged: ${howToAdd(String(features), contract.written)}.`,
    saved?.preceded_by && "Its case needs earlier requests, which minimise does not send.",
    !contract.handoffs &&
      "If a step went to the wrong agent, say so with --step ID and --expect AGENT or --expect-refusal.",
  ];
  throw new UsageError(advice.filter(Boolean).join(" "));
}

async function judged(scenario: Scenario, ask: Ask, contract: Contract): Promise<Judgement> {
  return playable(await askAndJudge(scenario, ask, contract));
}

function playable(judgement: Judgement): Judgement {
  if (!judgement.unplayable) return judgement;
  throw new UsageError(
    `The adapter found this scenario unplayable, so it has no failure to keep: ${judgement.unplayable}`,
  );
}

export async function complaint(
  scenario: Scenario,
  expect: Expectation,
  { ask }: Client,
  contract: Contract,
): Promise<Goal> {
  if (expect.agent !== null && !registrations(scenario).some(({ id }) => id === expect.agent)) {
    const ids = registrations(scenario).map(({ id }) => id);
    const hint = ids.length > 0 ? ` The nearest id is ${named(closest(expect.agent, ids))}.` : "";
    throw new UsageError(`There is no agent ${named(expect.agent)}.${hint}`);
  }
  const judgement = await judged(scenario, ask, contract);
  if (!judgement.decisions)
    throw new UsageError(`The target ${judgement.failures[0]?.seen}. To shrink that, leave out --expect.`);
  const counterexample = unmetExpectation(judgement, expect);
  const met = expect.agent === null ? "is refused, as expected" : `does go to ${named(expect.agent)}`;
  if (!counterexample) throw new UsageError(`Step ${named(expect.step)} ${met}.`);
  return expectationGoal(counterexample, ask, contract);
}

export async function difference(
  scenario: Scenario,
  [first, second]: [Client, Client],
  options: Wanted,
): Promise<Goal> {
  const { contract, step } = options;
  const pair: Pair = { asks: [first.ask, second.ask], contract };
  const { judgement, counterexamples } = await differencesIn(scenario, pair, { asks: ASKS.rate });
  playable(judgement);
  // "difference" sorts before "tie-break".
  const counterexample = chosen(
    counterexamples.sort((a, b) => a.invariant.localeCompare(b.invariant)),
    options,
  );
  if (!counterexample)
    throw new UsageError(`The two routers do not differ on this ${step === undefined ? "scenario" : "step"}.`);
  return { counterexample, reproduce: differenceReproducer(counterexample, pair) };
}
