import { suiteOf } from "../../features/index.js";
import { defectId } from "../../judge/failure.js";
import { judge } from "../../judge/judge.js";
import { viewAlone } from "../../judge/view.js";
import type { Decision } from "../../scenario/decision.js";
import type { Scenario, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { ASKS, confirm, type Effort } from "../2-confirm/confirm.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import type { Examination } from "../examine.js";
import { failuresOn } from "./lawful.js";
import { type Answers, askBoth, isRandom, type Pair } from "./pair.js";
import { picksAtRandom } from "./tie-experiments.js";
import { EVERY_FEATURE, isCheapChoice, isTie } from "./ties.js";
import { timelineDifference } from "./timelines.js";
import { DIFFERENCE, differsIn, TIE_BREAK, WAYS, type Way } from "./ways.js";

/** Asks both routers one scenario, and names each step on which they differ. With `only`, just steps that differ that way. */
export async function differences(scenario: Scenario, pair: Pair, only?: string): Promise<Examination> {
  const answers = await askBoth(scenario, pair);
  const [judgement] = answers;
  const outages = answers.flatMap((own, side) =>
    own.decisions ? [] : own.failures.map((failure) => outage(counterexampleOf(failure, own), side)),
  );
  if (outages.length > 0) return { judgement, counterexamples: outages };
  const unplayed = answers.find(({ unplayable }) => unplayable);
  if (unplayed) return { judgement: unplayed, counterexamples: [] };
  if (judgement.story) return { judgement, counterexamples: await timelineDifference(answers, pair) };

  const counterexamples: Counterexample[] = [];
  let diverged = false;
  for (const index of scenario.steps.keys()) {
    const way = wayOf(answers, index, diverged);
    diverged ||= way !== undefined;
    if (way && (only === undefined || way.name === only))
      counterexamples.push(await describe(way, index, answers, pair));
  }
  // A tie beside a real difference may only be an effect of it, so it is left out.
  const real = counterexamples.filter(({ invariant }) => invariant !== TIE_BREAK);
  return { judgement, counterexamples: real.length > 0 ? real : counterexamples };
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

/** An unlawful decision stays one while it shrinks, or its case could end as two lawful picks with the cause gone. */
export function differenceReproducer(sought: Counterexample, pair: Pair): Reproduce {
  const isUnlawful = ({ scenario, step, decisions, against_decisions }: Counterexample): boolean => {
    const answers = [decisions, against_decisions].map((own) =>
      judge(scenario, { decisions: own }, suiteOf(pair.contract)),
    );
    const index = scenario.steps.findIndex(({ id }) => id === step);
    return index >= 0 && failuresOn(index, answers as Answers).length > 0;
  };
  // A timeline's id says whether it is unlawful, so keeping the id is enough there.
  const unlawful = sought.event === undefined && isUnlawful(sought);
  const only = sought.invariant === TIE_BREAK ? undefined : sought.symptom;
  return async (scenario) => {
    const { counterexamples } = await differences(scenario, pair, only);
    return counterexamples.find((own) => own.id === sought.id && (!unlawful || isUnlawful(own)));
  };
}

function outage(counterexample: Counterexample, side: number): Counterexample {
  const identity = { ...counterexample, situation: side === 0 ? "target" : "other" };
  const message =
    side === 0 ? counterexample.message : counterexample.message.replace("The target", "The other router");
  return { ...identity, id: defectId(identity), message };
}

/** Once two routers have chosen differently, different agents are running, so boots are no longer compared. */
function wayOf([first, second]: Answers, index: number, diverged: boolean): Way | undefined {
  const [a, b] = [first.decisions?.[index], second.decisions?.[index]];
  return a && b && WAYS.find((way) => !(diverged && way.name === "boots") && differsIn(way, a, b));
}

async function describe(way: Way, index: number, answers: Answers, pair: Pair): Promise<Counterexample> {
  const [{ scenario, decisions = [] }, { decisions: others = [] }] = answers;
  const [step, a, b] = [scenario.steps[index], decisions[index], others[index]] as [Step, Decision, Decision];
  const { invariant, situation, findings } = await classify(way, index, answers, pair);
  const identity = { invariant, symptom: way.name, situation };
  const [seen = "", expected = ""] = [way.describe(a), way.describe(b)];
  return {
    ...identity,
    id: defectId(identity),
    message: [
      `With the target, step ${named(step.id)} ${seen}. With the other router, it ${expected}.`,
      ...findings,
    ].join(" "),
    seen,
    expected,
    step: step.id,
    scenario,
    decisions,
    against_decisions: others,
  };
}

async function classify(
  way: Way,
  index: number,
  answers: Answers,
  pair: Pair,
): Promise<{ invariant: string; situation: string; findings: string[] }> {
  const breaches = failuresOn(index, answers);
  if (breaches.length === 0 && (await isTie(way, index, answers, pair))) {
    return pair.strict && !(await picksAtRandom(way, index, answers, pair))
      ? {
          invariant: DIFFERENCE,
          situation: TIE_BREAK,
          findings: ["Both are lawful, and each does the same every time."],
        }
      : { invariant: TIE_BREAK, situation: "any", findings: [] };
  }
  // Any change "cures" a difference that comes and goes, so look for chance before looking for a cause.
  if (breaches.length > 0 && !isRandom(pair)) await picksAtRandom(way, index, answers, pair);
  const [situation, ...findings] = await causeOf(way, index, answers, pair);
  return { invariant: DIFFERENCE, situation, findings: [...findings, ...breaches] };
}

async function causeOf(
  way: Way,
  index: number,
  answers: Answers,
  pair: Pair,
): Promise<[situation: string, ...findings: string[]]> {
  const [{ scenario, decisions = [] }, { decisions: others = [] }] = answers;
  const [step, a, b] = [scenario.steps[index], decisions[index], others[index]] as [Step, Decision, Decision];
  const suite = suiteOf(pair.contract);
  // The contract says which spellings are one tag. Two routers that promise nothing of spelling can still differ in it.
  const alike = [...suite.causes, ...EVERY_FEATURE.causes]
    .find((cause) => cause.behindAnything)
    ?.remove(viewAlone(scenario, step, EVERY_FEATURE), way.name);
  if (alike && way.name !== "boots") {
    const isCured = async (): Promise<boolean> => {
      const respelt = await askBoth(alike, pair);
      return respelt.every((own) => own.decisions) && wayOf(respelt, index, true) !== way;
    };
    const { shown } = await confirm(isCured, "always", { asks: isRandom(pair) ? ASKS.chance : 1 });
    if (shown) return ["spelling", "With every tag spelt alike, that difference goes."];
  }
  if (["winner", "reason"].includes(way.name) && isCheapChoice(scenario, index, a, b)) {
    return ["cheapest-competent", "It is a cheapest-competent choice."];
  }
  const atTheGate = !way.followsTies || way.refuser !== undefined;
  return [atTheGate ? viewAlone(scenario, step, suite).expected.situation : "any"];
}
