import { attribute } from "../../../engine/4-cause/attribute.js";
import { type Explanation, explain, type Violation, violationOf } from "../../../explain/explanation.js";
import { suiteOf } from "../../../features/index.js";
import { judge } from "../../../judge/judge.js";
import { builtIn } from "../../../routers/built-in.js";
import type { Answer } from "../../../scenario/decision.js";
import type { Scenario } from "../../../scenario/types.js";
import { exact } from "../../../wording/numbers.js";
import { shown } from "../../text.js";
import { kindOf, type RouterChoice, routerLabel } from "./routers.js";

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
  /** The violations under the invariants that the command line would name, which takes more answers. */
  attributed(): Promise<Violation[]>;
}

export function experimentOf(base: Scenario, inputs: Inputs): Experiment {
  const { router, cap, unavailable } = inputs;
  const { name, decisions, contract } = router;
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
  const judgement = judge(scenario, decisions ? { decisions } : answerOf(router, scenario), suiteOf(contract));
  const explanation = explain(name, judgement, contract);
  const stored = isAsGiven ? router.violations : undefined;
  const violations = stored ?? explanation.violations;
  const attributed = async (): Promise<Violation[]> => {
    if (stored || decisions) return violations;
    const failures = judgement.failures.map((failure) => attribute(failure, async (other) => answerOf(router, other)));
    return (await Promise.all(failures)).map(violationOf);
  };
  return { ...explanation, inputs, scenario, violations, attributed };
}

function answerOf({ name, contract }: RouterChoice, scenario: Scenario): Answer {
  try {
    return { decisions: builtIn(name, contract).route(scenario) };
  } catch (error) {
    return { outage: { kind: "error", message: String(error) } };
  }
}

export function settingOf({ router, cap, unavailable }: Inputs): string {
  if (router.decisions) return routerLabel(router);
  const capped = kindOf(router) === "market" ? [cap === undefined ? "no cap" : `cap ${exact(cap)}`] : [];
  return [router.name, ...capped, ...(unavailable === undefined ? [] : [`${shown(unavailable)} unavailable`])].join(
    ", ",
  );
}
