import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named, oneOf } from "../../wording/names.js";
import { demandOf } from "../expectation.js";
import type { Admission, JudgingSuite } from "../hooks.js";
import { fails, holds, notJudged, type Verdict } from "../invariant.js";
import { refusalIsLawful } from "../outcome.js";
import type { State } from "../state.js";
import { type StepView, viewIn } from "../view.js";

/** The suite's tests of an agent's own state, such as free slots and a live heartbeat. Rules are not among them. */
export const conditionsOf: (suite: JudgingSuite) => Admission[] = rememberedFor((suite: JudgingSuite) =>
  suite.admissions.filter(({ condition }) => condition),
);

/** The suite without its tests of passing states, such as being full. It says who could take a step later on. */
export const withEveryoneFree: (suite: JudgingSuite) => JudgingSuite = rememberedFor((suite: JudgingSuite) => ({
  ...suite,
  admissions: suite.admissions.flatMap((admission): Admission[] => {
    const { condition, isWorthWaitingFor } = admission;
    if (condition !== "passing") return [admission];
    if (!isWorthWaitingFor) return [];
    return [
      { ...admission, admits: (agent, step, state) => (isWorthWaitingFor(agent, step, state) ? "yes" : "doubt") },
    ];
  }),
}));

export function isAdmitted(admissions: Admission[], agent: Agent, step: Step, state: State): boolean {
  for (const { admits } of admissions) if (admits(agent, step, state) !== "yes") return false;
  return true;
}

/**
 * Whether no rule shuts the agent out of the step, however busy or unwell it is. A rule on the load does not count, as it may
 * be a router's way to say "busy".
 */
export function mayBeEligible(agent: Agent, step: Step, state: State, { admissions }: JudgingSuite): boolean {
  return admissions.every(
    ({ condition, reads, admits }) => condition || reads?.includes("agent.load") || admits(agent, step, state) !== "no",
  );
}

/** The members that match the step's tags and surely pass every admission. */
export function ableAgents(step: Step, state: State, suite: JudgingSuite): Agent[] {
  const able: Agent[] = [];
  for (const agent of matchingAgents(step, state, suite))
    if (isAdmitted(suite.admissions, agent, step, state)) able.push(agent);
  return able;
}

export function isAble(agent: Agent, step: Step, state: State, suite: JudgingSuite): boolean {
  return matchingAgents(step, state, suite).includes(agent) && isAdmitted(suite.admissions, agent, step, state);
}

/** The members that match the step's tags, or its hard pin. */
export function matchingAgents(step: Step, state: State, suite: JudgingSuite): Agent[] {
  state.fleet.matching ??= new Map();
  let agents = state.fleet.matching.get(step);
  if (!agents) {
    agents = [...demandOf(step, state, suite).matching.values()];
    state.fleet.matching.set(step, agents);
  }
  return agents;
}

/** If refusing the step now would surely be unlawful, a view of that refusal. Its `eligible` are the agents that owe it. */
export function owed(step: Step, state: State, suite: JudgingSuite): StepView | undefined {
  const view = viewIn(state, step, { agent: null }, suite);
  return !view.obstacle && refusalIsLawful(view) === false ? view : undefined;
}

/** If the step could be taken by a member that is free and well, a view of that. It must then not be refused. */
export function owedLater(step: Step, state: State, suite: JudgingSuite): StepView | undefined {
  const later = owed(step, state, withEveryoneFree(suite));
  // A hard pin that is blocked may be refused or may wait.
  return later?.expected.situation === "pinned" ? undefined : later;
}

/** Whether refusing a step that is in the queue would surely be unlawful. */
export function mustWait(step: Step, state: State, suite: JudgingSuite): boolean {
  return (owed(step, state, suite) ?? owedLater(step, state, suite)) !== undefined;
}

/** Judges the invariant `id` by the admissions of that id: it fails if the step went to an agent that one shuts out. */
export function judgeCondition(id: string, view: StepView): Verdict {
  const { decision, step, state, expected, suite } = view;
  const winner = decision.agent === null ? undefined : state.fleet.byId.get(decision.agent);
  const isSuspect = winner !== undefined && !expected.eligible.has(winner.id);
  const bar = isSuspect && suite.admissions.find((one) => one.id === id && one.admits(winner, step, state) === "no");
  if (!winner || !bar) return isFirstBar(id, view) ? holds : notJudged;
  const seen = `went to ${named(winner.id)}, which ${bar.reason(winner, step, state)}`;
  return fails(bar.symptom as string, seen, instead(view));
}

/** Whether some agent would have failed this invariant. One that is both full and silent fails only the first of the two. */
function isFirstBar(id: string, { expected: { barredBy, matching }, step, state, suite }: StepView): boolean {
  if (!barredBy.has(id)) return false;
  if (barredBy.size === 1) return true;
  const firstBarOf = (agent: Agent): Admission | undefined =>
    conditionsOf(suite).find(({ admits }) => admits(agent, step, state) === "no");
  for (const agent of matching.values()) if (firstBarOf(agent)?.id === id) return true;
  return false;
}

/** What should have become of a step that went to an agent which could not take it. */
export function instead({ expected, suite }: StepView): string {
  if (expected.eligible.size > 0) return `go to ${oneOf(expected.eligible.keys())}`;
  return suite.waiting ? "wait" : "be refused";
}

/** Whether the router was free to choose among the eligible agents, with no pin, fallback or similarity threshold in play. */
export function isOrdinary({ obstacle, step, expected }: StepView): boolean {
  if (obstacle || step.preferred_agent || expected.fallback || expected.tier === "generalist") return false;
  return !(expected.situation === "untagged" && step.similarity);
}
