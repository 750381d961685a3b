import { Unevaluable } from "../contract/expression.js";
import { demandOf } from "../judge/expectation.js";
import type { Admission, JudgingSuite } from "../judge/hooks.js";
import type { State } from "../judge/state.js";
import { matchingAgents } from "../judge/timeline/conditions.js";
import { defaults } from "../scenario/defaults.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Agent, Step } from "../scenario/types.js";

type Answer = ReturnType<Admission["admits"]>;

/** Stands in for the step where the question is about an agent alone. */
export const NO_STEP: Step = { ...defaults.step(0), id: "" };

/**
 * What can stand against an agent whichever of `steps` it is offered: its own state, not being routable, and a rule
 * that shuts it out of all of them. Each ignores the step that it is called with.
 */
export function admissionsForAnyStep(steps: Step[], suite: JudgingSuite): Admission[] {
  const own = suite.admissions.flatMap((one) => {
    if (one.condition) return one.dependsOnStep ? forItsOwn(steps, one, suite) : one;
    if (!one.reads) return [];
    return forEvery(one.reads.some((path) => path.startsWith("step.")) ? steps : [NO_STEP], one);
  });
  // A step with no tags matches an unroutable agent only if the contract lets the router use such agents.
  const routable: Admission = {
    id: "routable",
    admits: (agent, _, state) =>
      agent.routable || demandOf(NO_STEP, state, suite).matching.has(agent.id) ? "yes" : "no",
    reason: () => "is not routable",
  };
  return [routable, ...own];
}

/** The work is done again for each agent at each event, so a longer timeline goes without. */
const MOST_STEPS = 50;

/** A condition such as being a backup stands against an agent if it does for every step that the agent has the tags for. */
function forItsOwn(steps: Step[], admission: Admission, suite: JudgingSuite): Admission[] {
  if (steps.length > MOST_STEPS) return [];
  const own = (agent: Agent, state: State): Step[] =>
    steps.filter((step) => matchingAgents(step, state, suite).includes(agent));
  const admits = (agent: Agent, _: Step, state: State): Answer => {
    const answers = new Set(own(agent, state).map((step) => answerOf(admission, agent, step, state)));
    return answers.has("yes") || answers.size === 0 ? "yes" : answers.has("doubt") ? "doubt" : "no";
  };
  const reason: Admission["reason"] = (agent, _, state) => admission.reason(agent, own(agent, state)[0] as Step, state);
  return [{ ...admission, admits, reason }];
}

function forEvery(steps: Step[], admission: Admission): Admission[] {
  const [first] = steps;
  if (!first) return [];
  // The steps may be thousands, and an agent's load is all that a rule can see change.
  const byLoad = rememberedFor((_: Agent) => new Map<number, Answer>());
  const admits = (agent: Agent, _: Step, state: State): Answer => {
    const [known, load] = [byLoad(agent), state.load(agent.id)];
    if (!known.has(load)) {
      const answer = answerOf(admission, agent, first, state);
      const isAlways = answer !== "yes" && steps.every((step) => answerOf(admission, agent, step, state) === answer);
      known.set(load, isAlways ? answer : "yes");
    }
    return known.get(load) as Answer;
  };
  return [
    {
      id: admission.id,
      admits,
      reason: (agent, _, state) => admission.reason(agent, first, state),
    },
  ];
}

/** The judge may never have put this agent and step to the rule. If the rule cannot tell, it shuts nobody out. */
function answerOf({ admits }: Admission, agent: Agent, step: Step, state: State): Answer {
  try {
    return admits(agent, step, state);
  } catch (error) {
    if (error instanceof Unevaluable) return "yes";
    throw error;
  }
}
