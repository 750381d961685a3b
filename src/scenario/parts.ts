import { compact } from "./compact.js";
import { isAbout } from "./event-table.js";
import { registrations } from "./events.js";
import type { Scenario } from "./types.js";

/** These stand for what is not one field. */
export const AGENT_IDS = "agents.id";
export const MANY_AGENTS = "agents";
export const MORE_STEPS = "steps";
export const FALLBACK = "fallback";

/** What a scenario sets, by part (`agents.warm`, `steps.attributes.tenant`, `events.finish`), as text to compare. */
export function partsOf(scenario: Scenario): Map<string, string> {
  const { agents = [], steps = [], policy = {} } = compact({ ...scenario, agents: registrations(scenario) });
  const parts = new Map<string, string>();
  const add = (part: string, value: unknown): unknown =>
    parts.set(part, (parts.get(part) ?? "") + JSON.stringify(value));
  const addFields = (section: string, owner: string | undefined, fields: object): void => {
    for (const [key, value] of Object.entries(fields)) {
      if (key === "attributes") addFields(`${section}.attributes`, owner, value);
      else if (key !== "id" || section.endsWith("attributes")) add(`${section}.${key}`, [owner, value]);
    }
  };
  for (const agent of agents) addFields("agents", agent.id, agent);
  for (const [index, step] of steps.entries()) addFields("steps", scenario.steps[index]?.id, step);
  addFields("policy", undefined, policy);
  for (const event of scenario.events ?? []) {
    if (event.type !== "submit") add(`events.${event.type}`, isAbout(event, "registration") ? event.agent.id : event);
  }
  return parts;
}

/** Nearly every failure needs some tags, so that says nothing about its cause. */
export function isTelling(part: string): boolean {
  return part !== "agents.capabilities" && part !== "steps.required_capabilities";
}
