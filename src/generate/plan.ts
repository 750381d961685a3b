import type { Agent, Policy, Step } from "../scenario/types.js";
import type { Draw } from "./draw.js";
import type { Setting } from "./hooks.js";
import { drawAskedTags } from "./planner.js";
import { QUERIES } from "./values.js";

const LENGTHS = [
  [34, 1],
  [32, 2],
  [20, 3],
  [10, 4],
  [3, 6],
  [1, 12],
] as const;

export function drawStepIds(draw: Draw): string[] {
  return draw.texts(stepIds(draw.size(draw.weighted<number>(LENGTHS), 70)));
}

const STEP_IDS: string[] = [];

export function stepIds(length: number): string[] {
  while (STEP_IDS.length < length) STEP_IDS.push(`s${STEP_IDS.length + 1}`);
  return STEP_IDS.slice(0, length);
}

export function drawPlan(setting: Setting, agents: Agent[], policy: Policy): Step[] {
  const { draw } = setting;
  const steps: Step[] = [];
  for (const id of setting.stepIds) {
    // The same tags under other circumstances catch a cache keyed too coarsely, and find the winner warm.
    const repeated = steps.length > 0 && draw.chance(0.2) ? draw.pick(steps).required_capabilities : undefined;
    const tags = repeated ? [...repeated] : drawAskedTags(setting, agents, policy);
    steps.push(drawStep(setting, id, tags, agents, policy));
  }
  return steps;
}

export function drawStep(
  { draw, additions }: Setting,
  id: string,
  tags: string[],
  agents: Agent[],
  policy: Policy,
): Step {
  const step: Step = {
    id,
    query: draw.chance(0.85) ? draw.pick(draw.texts(QUERIES)) : "",
    required_capabilities: tags,
    max_energy: 0,
    checkpoint_after: false,
    agent_pin: "soft",
    rejects: [],
  };
  for (const add of additions.step) add(step, agents, policy);
  return step;
}

const MOST_MENTIONED = 70;

/** The agents that one step may score, pin or reject: all but those of a very large fleet. */
export function mentionable(draw: Draw, agents: Agent[]): string[] {
  return (agents.length > MOST_MENTIONED ? draw.sample(agents, MOST_MENTIONED) : agents).map((agent) => agent.id);
}
