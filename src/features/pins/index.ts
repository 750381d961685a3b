import type { Demand, Obstacle } from "../../judge/expectation.js";
import { type MustSee, onSomeStep } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import type { StepView } from "../../judge/view.js";
import type { Step } from "../../scenario/types.js";
import type { Pass } from "../../shrink/edit.js";
import { firstFew } from "../../wording/names.js";
import type { Feature } from "../feature.js";
import { generatePins, pinTrait } from "./generate.js";
import { pinsBind, softPinCause } from "./pins.js";

/** A step may name the agent that it wants. */
export const pins: Feature = (contract) => {
  const promised = { soft: contract["soft-pins"] === true, hard: contract["hard-pins"] === true };
  const kinds = (["soft", "hard"] as const).filter((kind) => promised[kind]);
  const lacking = (step: Step): Obstacle | undefined => {
    const kind = isHard(step) ? "hard" : "soft";
    if (!step.preferred_agent || promised[kind]) return undefined;
    return { lacks: kinds.length > 0 ? `${kind}-pins` : "pins" };
  };
  return {
    invariants: [pinsBind],
    causes: [softPinCause],
    mustSee: kinds.map(aPin),
    simplify: { trade: [danglePins] },
    obstacle: (_, step) => lacking(step),
    ...(promised.hard && { resolve: toPinned, allows }),
    ...(kinds.length > 0 && { generate: (setting) => generatePins(setting, kinds), details: kinds.map(pinTrait) }),
  };
};

function aPin(kind: "soft" | "hard"): MustSee {
  return {
    id: `${kind}-pins`,
    invariant: pinsBind.id,
    cause: `${kind} pins are promised, and no step had one`,
    mend: "Run more scenarios, or give a plan with such a pin.",
    seenIn: onSomeStep(({ step }) => Boolean(step.preferred_agent) && isHard(step) === (kind === "hard")),
  };
}

function isHard({ agent_pin }: Step): boolean {
  return agent_pin.toLowerCase() === "hard";
}

function toPinned(demand: Demand, step: Step, { fleet }: State): Demand {
  if (!step.preferred_agent || !isHard(step)) return demand;
  const agent = fleet.byId.get(step.preferred_agent);
  const matching = new Map(agent?.routable ? [[agent.id, agent]] : []);
  return { situation: "pinned", tier: undefined, wanted: [], enforced: [], matching };
}

function allows({ expected: { situation, eligible } }: StepView, stages: Record<string, string>): void {
  if (situation === "pinned")
    stages.select = eligible.size > 0 ? `${firstFew([...eligible.keys()])}, by the hard pin` : "a refusal";
}

/**
 * Removes the pinned agent and keeps the pin. A defect that needs a pin on an unusable agent often shows with a missing
 * one.
 */
const danglePins: Pass = function* (now) {
  for (const { preferred_agent } of now().steps) {
    yield (scenario) => ({ ...scenario, agents: scenario.agents.filter(({ id }) => id !== preferred_agent) });
  }
};
