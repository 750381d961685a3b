import { attribute } from "../../../engine/4-cause/attribute.js";
import { type Explanation, explain, type Violation, violationOf } from "../../../explain/explanation.js";
import { suiteOf } from "../../../features/index.js";
import { judge } from "../../../judge/judge.js";
import { builtIn } from "../../../routers/built-in.js";
import type { Answer } from "../../../scenario/decision.js";
import type { Scenario } from "../../../scenario/types.js";
import { exact } from "../../../wording/numbers.js";
import { shown } from "../../text.js";
import { hasBudget, kindOf, type RouterChoice, routerLabel } from "./routers.js";

/** What the reader can change. */
export interface Inputs {
  router: RouterChoice;
  cap?: number;
  /** The id of the agent taken out. */
  unavailable?: string;
}

/** One router on one setting of the inputs. If it gave no answer, a violation says why. */
export interface Experiment extends Explanation {
  inputs: Inputs;
  scenario: Scenario;
  isAnswered: boolean;
  /** The violations under the invariants that the command line would name, which takes more answers. */
  attributed(): Promise<Violation[]>;
}

export function experimentOf(base: Scenario, inputs: Inputs): Experiment {
  const { router, unavailable } = inputs;
  const { name, decisions, contract } = router;
  const cap = hasBudget(router, base) ? inputs.cap : base.policy.budget_per_task;
  const isAsGiven = decisions !== undefined || (unavailable === undefined && cap === base.policy.budget_per_task);
  // Only the market asks an agent that is away. For the others it is simply not in the fleet.
  const away = kindOf(router) === "market" ? { available: false } : { routable: false };
  const scenario = isAsGiven
    ? base
    : {
        ...base,
        agents: base.agents.map((agent) => (agent.id === unavailable ? { ...agent, ...away } : agent)),
        policy: { ...base.policy, budget_per_task: cap },
      };
  const judgement = judge(scenario, answerOf(router, scenario), suiteOf(contract));
  const explanation = explain(name, judgement, contract);
  const stored = isAsGiven ? router.violations : undefined;
  // A defect stores only its own violation, and the same answer may be wrong on other steps too.
  const isOnAnotherStep = ({ step }: Violation): boolean =>
    step !== undefined && !stored?.some((one) => one.step === step);
  const violations = stored ? [...stored, ...explanation.violations.filter(isOnAnotherStep)] : explanation.violations;
  const attributed = async (): Promise<Violation[]> => {
    if (stored || decisions) return violations;
    const failures = judgement.failures.map((failure) => attribute(failure, async (other) => answerOf(router, other)));
    return (await Promise.all(failures)).map(violationOf);
  };
  return { ...explanation, inputs, scenario, isAnswered: judgement.decisions !== undefined, violations, attributed };
}

function answerOf({ name, contract, decisions, unanswered }: RouterChoice, scenario: Scenario): Answer {
  if (unanswered) return { outage: { kind: "error", message: "no answer was recorded" } };
  if (decisions) return { decisions };
  try {
    return { decisions: builtIn(name, contract).route(scenario) };
  } catch (error) {
    return { outage: { kind: "error", message: String(error) } };
  }
}

export function settingOf({ inputs: { router, cap, unavailable }, scenario }: Experiment): string {
  if (router.decisions) return routerLabel(router);
  const capped = hasBudget(router, scenario) ? [cap === undefined ? "no cap" : `cap ${exact(cap)}`] : [];
  return [router.name, ...capped, ...(unavailable === undefined ? [] : [`${shown(unavailable)} unavailable`])].join(
    ", ",
  );
}
