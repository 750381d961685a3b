import { suiteOf } from "../../features/index.js";
import { judge } from "../../judge/judge.js";
import { viewAlone } from "../../judge/view.js";
import type { Scenario, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { ASKS, confirm, type Effort } from "../2-confirm/confirm.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import type { Counterexample } from "../counterexample.js";
import type { Examination } from "../examine.js";
import { handoffDifference } from "./handoffs.js";
import { breaches, EVERY_FEATURE, failureOn, outagesIn } from "./lawful.js";
import { type Answers, askBoth, type Pair } from "./pair.js";
import { comesByChance, isCheapChoice, isTie, type StepDifference } from "./ties.js";
import { timelineDifference } from "./timelines.js";
import { DIFFERENCE, differenceCase, differsIn, TIE_BREAK, tieName, WAYS } from "./ways.js";

/** Asks both routers one scenario, and names each step on which they differ. With `only`, just steps that differ that way. */
export async function differences(scenario: Scenario, pair: Pair, only?: string): Promise<Examination> {
  const answers = await askBoth(scenario, pair);
  const [judgement] = answers;
  const outages = outagesIn(answers);
  if (outages.length > 0) return { judgement, counterexamples: outages };
  const unplayed = answers.find(({ unplayable }) => unplayable);
  if (unplayed) return { judgement: unplayed, counterexamples: [] };
  return { judgement, counterexamples: await differencesBetween(answers, pair, only) };
}

async function differencesBetween(answers: Answers, pair: Pair, only?: string): Promise<Counterexample[]> {
  if (answers[0].story) return timelineDifference(answers, pair);
  if (answers[0].conversation) return handoffDifference(answers, pair);
  const found: Counterexample[] = [];
  let diverged = false;
  for (const index of answers[0].scenario.steps.keys()) {
    const difference = differenceOn(index, answers, diverged);
    diverged ||= difference !== undefined;
    if (difference && (only === undefined || difference.way.name === only))
      found.push(await describe(difference, pair));
  }
  // A tie beside a real difference may only be an effect of it, so it is left out.
  const real = found.filter(({ invariant }) => invariant !== TIE_BREAK);
  return real.length > 0 ? real : found;
}

/** Asks until the routers differ in more than a tie, as one that picks at random may agree, or be lawful, by chance. */
export async function differencesIn(scenario: Scenario, pair: Pair, effort: Effort): Promise<Examination> {
  let found: Examination | undefined;
  const differsInMoreThanATie = async (): Promise<boolean> => {
    const again = await differences(scenario, pair);
    if (!found || again.counterexamples.length > 0) found = again;
    return again.counterexamples.some(({ invariant }) => invariant !== TIE_BREAK);
  };
  await confirm(differsInMoreThanATie, "ever", effort);
  return found as Examination;
}

/** A case with an unlawful decision must keep it while it shrinks. Otherwise it could end as two lawful picks, with the cause gone. */
export function differenceReproducer(sought: Counterexample, pair: Pair): Reproduce {
  const isUnlawful = ({ scenario, step, decisions, against_decisions }: Counterexample): boolean => {
    const answers = [decisions, against_decisions].map((own) =>
      judge(scenario, { decisions: own }, suiteOf(pair.contract)),
    );
    const index = scenario.steps.findIndex(({ id }) => id === step);
    return index >= 0 && answers.some((answer) => failureOn(index, answer));
  };
  // A timeline's id says whether it is unlawful, so keeping the id is enough there.
  const unlawful = sought.event === undefined && isUnlawful(sought);
  const only = sought.invariant === TIE_BREAK ? undefined : sought.symptom;
  return async (scenario) => {
    const { counterexamples } = await differences(scenario, pair, only);
    return counterexamples.find((own) => own.id === sought.id && (!unlawful || isUnlawful(own)));
  };
}

/** Once two routers have chosen differently, different agents are running, so boots are no longer compared. */
function differenceOn(index: number, answers: Answers, diverged: boolean): StepDifference | undefined {
  const [a, b] = answers.map(({ decisions }) => decisions?.[index]);
  const way = a && b && WAYS.find((one) => !(diverged && one.name === "boots") && differsIn(one, a, b));
  return way && { way, index, scenario: answers[0].scenario, answers, a, b };
}

async function describe(difference: StepDifference, pair: Pair): Promise<Counterexample> {
  const { way, index, scenario, answers, a, b } = difference;
  const step = (scenario.steps[index] as Step).id;
  const [seen = "", expected = ""] = [way.describe(a), way.describe(b)];
  const opening = `With the target, step ${named(step)} ${seen}. With the other router, it ${expected}.`;
  const about = { symptom: way.name, step, seen, expected };

  const unlawful = breaches(answers, (answer) => failureOn(index, answer));
  if (unlawful.length === 0 && (await isTie(difference, pair))) {
    const counts = pair.strict === true && !(await comesByChance(difference, pair));
    const message = counts ? `${opening} Both are lawful, and each does the same every time.` : opening;
    return differenceCase(answers, { ...about, ...tieName(counts), message });
  }
  // Any change "cures" a difference that comes and goes, so look for chance before looking for a cause.
  if (unlawful.length > 0 && !pair.isRandom) await comesByChance(difference, pair);
  const [situation, ...findings] = await causeOf(difference, pair);
  const message = [opening, ...findings, ...unlawful].join(" ");
  return differenceCase(answers, { ...about, invariant: DIFFERENCE, situation, message });
}

async function causeOf(difference: StepDifference, pair: Pair): Promise<[situation: string, ...findings: string[]]> {
  const { way, index, scenario } = difference;
  const step = scenario.steps[index] as Step;
  const suite = suiteOf(pair.contract);
  // The contract says which spellings are one tag. Two routers that promise nothing of spelling can still differ in it.
  const alike = [...suite.causes, ...EVERY_FEATURE.causes]
    .find((cause) => cause.behindAnything)
    ?.remove(viewAlone(scenario, step, EVERY_FEATURE), way.name);
  if (alike && way.name !== "boots") {
    const isCured = async (): Promise<boolean> => {
      const respelt = await askBoth(alike, pair);
      return respelt.every((own) => own.decisions) && differenceOn(index, respelt, true)?.way !== way;
    };
    const { shown } = await confirm(isCured, "always", { asks: pair.isRandom ? ASKS.chance : 1 });
    if (shown) return ["spelling", "With every tag spelt alike, that difference goes."];
  }
  if (["winner", "reason"].includes(way.name) && isCheapChoice(difference)) {
    return ["cheapest-competent", "It is a cheapest-competent choice."];
  }
  const atTheGate = !way.followsTies || way.refuser !== undefined;
  return [atTheGate ? viewAlone(scenario, step, suite).expected.situation : "any"];
}
