import type { Agent } from "../scenario/types.js";
import { oneOf } from "../wording/names.js";
import type { Expectation } from "./expectation.js";
import type { StepView } from "./view.js";

/** The first agent that was given the step and should not have been. */
export function intruder({ given, expected }: StepView): string | undefined {
  return given.find((id) => !expected.eligible.has(id) && !expected.tolerated.has(id));
}

/**
 * The agents that a message names as right for a step: the eligible ones, less any that are off the shortlist or whose
 * result would be rejected.
 */
export function contenders({ expected, candidates, step, scenario }: StepView): string[] {
  const eligible = [...expected.eligible.keys()];
  const shortlist = new Set(candidates?.possible.map(({ agent }) => agent.id) ?? eligible);
  const rejects = new Set(scenario.policy.recovery ? step.rejects : []);
  const listed = eligible.filter((id) => shortlist.has(id));
  return [listed.filter((id) => !rejects.has(id)), listed].find((ids) => ids.length > 0) ?? eligible;
}

/** What should have become of a step that went to the wrong agent. It reads on from "It should". */
export function rightOutcome(view: StepView, whyRefused: string): string {
  const { eligible, tolerated, owedTo } = view.expected;
  if (eligible.size > 0) return `go to ${oneOf(contenders(view))}`;
  if (owedTo.length > 0) return `fall back to ${oneOf(owedTo)}`;
  const refused = view.suite.waiting ? "wait or be refused" : "be refused";
  return tolerated.size > 0 ? `go to ${oneOf(tolerated.keys())}, or ${refused}` : `${refused}, as ${whyRefused}`;
}

/** Whether the step went to an eligible agent, or was lawfully refused. */
export function outcomeIsRight(view: StepView): boolean {
  return intruder(view) === undefined && (view.decision.agent !== null || refusalIsLawful(view) === true);
}

/** Whether refusing this step is lawful. Undefined if the contract or the decision says too little to tell. */
export function refusalIsLawful(view: StepView): boolean | undefined {
  if (view.expected.eligible.size === 0) return true;
  let lawful: false | undefined = false;
  for (const excuses of view.suite.excuses) {
    const excused = excuses(view);
    if (excused) return true;
    if (excused === undefined) lawful = undefined;
  }
  return lawful;
}

/** Whether the step's tags, or its pin, allow this agent. Whether it is admitted is another question. */
export function tagsAllow({ matching, fallback }: Expectation, id: string): boolean {
  return matching.has(id) || fallback?.has(id) === true;
}

/**
 * Whether the tags alone decide if the step can be served. If a rule or a fallback does, sound routers report its tags
 * differently.
 */
export function isSettledByTags({ matching, eligible, fallback }: Expectation): boolean {
  return !fallback && (eligible.size > 0 || matching.size === 0);
}

/**
 * Whether it would have been a failure had this router refused the step, reporting the same optional fields as it does
 * now.
 */
export function refusalWouldFail(view: StepView): boolean {
  if (view.expected.eligible.size === 0) return false;
  const { attempts, ranking } = view.decision;
  return (
    refusalIsLawful({ ...view, decision: { agent: null, attempts: attempts && [], ranking: ranking && [] } }) === false
  );
}

/** Whether the agent is surely full or unwell. A router passes over such an agent anyway, so that tests nothing else. */
export function isUnable(agent: Agent, { suite, step, state }: StepView): boolean {
  return suite.admissions.some(({ condition, admits }) => condition && admits(agent, step, state) === "no");
}

/** Whether a router that ignored the step's tags could have chosen an agent that they rule out. */
export function couldTakeStranger(view: StepView): boolean {
  const { expected } = view;
  return expected.fleet.members.some(({ agent }) => !tagsAllow(expected, agent.id) && !isUnable(agent, view));
}

/** Whether the gate could have gone wrong: by taking a routable agent that the tags rule out, or by refusing. */
export function gateCouldFail(view: StepView): boolean {
  return couldTakeStranger(view) || refusalWouldFail(view);
}
