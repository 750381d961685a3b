import type { Agent, Policy, Step } from "../scenario/types.js";
import type { Draw } from "./draw.js";
import { drawAskedTags } from "./planner.js";
import type { Setting } from "./setting.js";
import { HARD_PINS, LOW_SIMILARITIES, QUERIES, SIMILARITIES, SOFT_PINS } from "./values.js";

const LENGTHS = [
  [34, 1],
  [32, 2],
  [20, 3],
  [10, 4],
  [3, 6],
  [1, 12],
] as const;

/** How many of a large fleet's agents one step scores or rejects. */
const MOST_MENTIONED = 70;

export function drawStepIds(draw: Draw): string[] {
  return Array.from({ length: draw.weighted<number>(LENGTHS) }, (_, index) => `s${index + 1}`);
}

export function drawPlan(setting: Setting, ids: string[], agents: Agent[], policy: Policy): Step[] {
  const { draw } = setting;
  const steps: Step[] = [];
  for (const id of ids) {
    // The same tags under other circumstances catch a cache keyed too coarsely, and find the winner warm.
    const repeated = steps.length > 0 && draw.chance(0.2) ? draw.pick(steps).required_capabilities : undefined;
    const tags = repeated ? echo(setting, repeated) : drawAskedTags(setting, agents, policy);
    steps.push(drawStep(setting, id, tags, agents, policy));
  }
  return steps;
}

/** Mostly the same tags. Sometimes the one tag that they give when joined, as a cache's key would join them. */
function echo({ draw, spell }: Setting, tags: string[]): string[] {
  return tags.length > 1 && draw.chance(0.25) ? [spell(tags.join(draw.pick(["", "_", ",", "|"])))] : [...tags];
}

function drawStep(
  { draw, theme, contract }: Setting,
  id: string,
  tags: string[],
  agents: Agent[],
  policy: Policy,
): Step {
  const ids = (agents.length > MOST_MENTIONED ? draw.sample(agents, MOST_MENTIONED) : agents).map((agent) => agent.id);
  const step: Step = {
    id,
    query: draw.chance(0.85) ? draw.pick(QUERIES) : "",
    required_capabilities: tags,
    max_energy: 0,
    checkpoint_after: false,
    agent_pin: "soft",
    rejects: [],
  };
  const limit = policy.cheap_energy_max;
  if (theme.cheap || (contract.cheapest && limit > 0) || draw.chance(0.1)) {
    const unit = limit || 1;
    step.max_energy = draw.pick([0, unit / 2, unit / 2, unit / 2, unit, unit, unit, unit + 0.5, unit * 10]);
    step.checkpoint_after = draw.chance(0.85);
  }
  if (theme.pins) {
    step.agent_pin = draw.pick(draw.chance(0.35) ? HARD_PINS : SOFT_PINS);
    if (draw.chance(0.75)) step.preferred_agent = drawPinned(draw, ids);
  }
  if (theme.similarity && draw.chance(0.8)) {
    const scores = draw.chance(0.3) ? LOW_SIMILARITIES : SIMILARITIES;
    step.similarity = Object.fromEntries(draw.some(ids, 0.8).map((agent) => [agent, draw.pick(scores)]));
  }
  if (theme.recovery || (contract.recovery && policy.recovery))
    step.rejects = draw.some(ids, draw.pick([0.3, 0.6, 0.8, 1]));
  return step;
}

function drawPinned(draw: Draw, ids: string[]): string {
  if (ids.length === 0 || draw.chance(0.1)) return draw.pick(["nobody", "constructor", ""]);
  return draw.chance(0.08) ? draw.pick(ids).toUpperCase() : draw.pick(ids);
}
