import { type Trace, traceAnswer, traceBuiltIn } from "../../../explain/trace.js";
import { builtIn } from "../../../routers/built-in.js";
import type { Decision } from "../../../scenario/decision.js";
import type { Scenario } from "../../../scenario/types.js";
import { shown } from "../../text.js";
import type { Specimen } from "../data.js";

export type RouterChoice = Specimen["routers"][number];

/** What the reader can change. */
export interface Inputs {
  router: RouterChoice;
  cap?: number;
  /** The id of the agent taken out. */
  unavailable?: string;
}

/** One router on one setting of the inputs. */
export interface Experiment extends Trace {
  inputs: Inputs;
  scenario: Scenario;
}

const MODELS = ["reference", "cambrian", "auction", "market"];

/** The page's own routers, then the other models. A recorded answer that its model repeats needs no recording. */
export function routersFor({ routers }: Specimen, scenario: Scenario): RouterChoice[] {
  const own = routers.map(({ name, decisions }) =>
    decisions && !traceAnswer(name, scenario, decisions).rerun ? { name, decisions } : { name },
  );
  const others = MODELS.filter((model) => !own.some(({ name, decisions }) => name === model && !decisions));
  return [...own, ...others.map((name) => ({ name }))];
}

export function experimentOf(base: Scenario, inputs: Inputs): Experiment {
  const { router, cap, unavailable } = inputs;
  if (router.decisions) return { inputs, scenario: base, ...traceAnswer(router.name, base, router.decisions) };
  // Only the market asks an agent that is away. For the others it is simply not in the fleet.
  const away = kindOf(router) === "market" ? { available: false } : { routable: false };
  const scenario = {
    agents: base.agents.map((agent) => (agent.id === unavailable ? { ...agent, ...away } : agent)),
    steps: base.steps,
    policy: { ...base.policy, budget_per_task: cap },
  };
  return { inputs, scenario, ...traceBuiltIn(router.name, scenario) };
}

/** A fault is of the kind that it breaks. */
export function kindOf({ name, decisions }: RouterChoice): "recorded" | "market" | "auction" | "dispatcher" {
  if (decisions) return "recorded";
  const { contract } = builtIn(name);
  return contract === "market" || contract === "auction" ? contract : "dispatcher";
}

export function routerLabel({ name, decisions }: RouterChoice): string {
  return decisions ? `${name} (as recorded)` : name;
}

export function settingOf({ router, cap, unavailable }: Inputs): string {
  if (router.decisions) return routerLabel(router);
  const capped = kindOf(router) === "market" ? [cap === undefined ? "no cap" : `cap ${cap}`] : [];
  return [router.name, ...capped, ...(unavailable === undefined ? [] : [`${shown(unavailable)} unavailable`])].join(
    ", ",
  );
}

/** Sums over some of an experiment's decisions, by name. A sum that no decision reports is left out. */
export function totalsOf({ decisions: all }: Trace, first: number = all.length): Map<string, number> {
  const decisions = all.slice(0, first);
  const sum = (of: (decision: Decision) => number): number => decisions.reduce((total, each) => total + of(each), 0);
  const totals = new Map([["awards", sum(({ agent }) => (agent === null ? 0 : 1))]]);
  if (all.some(({ offers }) => offers)) {
    totals.set(
      "credits",
      sum(({ agent, offers }) => offers?.find((offer) => offer.agent === agent)?.price ?? 0),
    );
    totals.set(
      "solicitations",
      sum(({ offers = [] }) => offers.length),
    );
  }
  if (all.some(({ bids }) => bids))
    totals.set(
      "solicitations",
      sum(({ bids, ranking = [] }) => (bids ? ranking.length : 0)),
    );
  if (all.some(({ boots }) => boots))
    totals.set(
      "boots",
      sum(({ boots = [] }) => boots.length),
    );
  return totals.set(
    "unassigned",
    sum(({ agent }) => (agent === null ? 1 : 0)),
  );
}
