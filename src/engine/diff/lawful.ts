import { partOf } from "../../features/index.js";
import type { Failure } from "../../judge/failure.js";
import { type Judgement, judge } from "../../judge/judge.js";
import { named } from "../../wording/names.js";
import type { Answers } from "./pair.js";
import { EVERY_FEATURE } from "./ties.js";

const SIDES = ["The target's decision", "The other router's decision"];

/** A sentence for each router whose decision on this step is unlawful. Such a difference is never a tie. */
export function failuresOn(index: number, answers: Answers): string[] {
  return answers.flatMap((judgement, side) => breachBy(side, failureOn(index, judgement)));
}

export function breachBy(side: number, failure: Failure | undefined): string[] {
  if (!failure) return [];
  const subject = failure.view
    ? failure.event === undefined
      ? "the step"
      : `step ${named(failure.view.step.id)}`
    : "it";
  return [`${SIDES[side]} is unlawful: ${subject} ${failure.seen.replace(/\.$/, "")}.`];
}

function failureOn(index: number, { scenario, decisions, views, failures }: Judgement): Failure | undefined {
  if (views[index]) return failures.find(({ view }) => view === views[index]);
  // The step uses a feature that the contract lacks. Its winner is lawful if it has the step's tags, or would be eligible
  // under a contract with every feature.
  const winner = scenario.agents.find(({ id }) => id === decisions?.[index]?.agent);
  const tags = scenario.steps[index]?.required_capabilities ?? [];
  if (winner?.routable && tags.every((tag) => winner.capabilities.includes(tag))) return undefined;
  return judge(scenario, { decisions }, EVERY_FEATURE).failures.find(
    ({ view, symptom }) => view?.index === index && partOf(symptom) === "gate",
  );
}
