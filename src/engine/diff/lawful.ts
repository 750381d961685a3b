import { parseContract, partOf, suiteOf } from "../../features/index.js";
import { defectId, type Failure } from "../../judge/failure.js";
import { type Judgement, judge } from "../../judge/judge.js";
import { named } from "../../wording/names.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";

export const EVERY_FEATURE = suiteOf(parseContract("full"));

const SIDES = ["The target's", "The other router's"];

/** A sentence for each router, the target first, in whose answer `failureIn` finds an unlawful decision. */
export function breaches(answers: Judgement[], failureIn: (answer: Judgement) => Failure | undefined): string[] {
  return answers.flatMap((answer, side) => {
    const failure = failureIn(answer);
    const whose = `${SIDES[side]} ${answer.conversation ? "run" : "decision"}`;
    return failure ? `${whose} is unlawful: ${subjectOf(failure)} ${failure.seen.replace(/\.$/, "")}.` : [];
  });
}

function subjectOf({ view, event }: Failure): string {
  if (!view) return "it";
  return event === undefined ? "the step" : `step ${named(view.step.id)}`;
}

/** What is wrong with the decision on one step, if anything is. */
export function failureOn(index: number, answer: Judgement): Failure | undefined {
  const { scenario, decisions, views, failures, story } = answer;
  const step = scenario.steps[index];
  if (views[index] || story) return failures.find(({ view }) => view?.step.id === step?.id);
  // The step uses a feature that the contract lacks. Its winner is lawful if it has the step's tags, or would be eligible
  // under a contract with every feature.
  const winner = scenario.agents.find(({ id }) => id === decisions?.[index]?.agent);
  if (winner?.routable && step?.required_capabilities.every((tag) => winner.capabilities.includes(tag)))
    return undefined;
  return judge(scenario, { decisions }, EVERY_FEATURE).failures.find(
    ({ view, symptom }) => view?.index === index && partOf(symptom) === "gate",
  );
}

/** The crashes, hangs and malformed answers among the answers, each naming the router that gave it. */
export function outagesIn(answers: Judgement[]): Counterexample[] {
  return answers.flatMap((answer, side) =>
    (answer.decisions ? [] : answer.failures).map((failure) => {
      const found = { ...counterexampleOf(failure, answer), situation: side === 0 ? "target" : "other" };
      const message = side === 0 ? found.message : found.message.replace("The target", "The other router");
      return { ...found, id: defectId(found), message };
    }),
  );
}
