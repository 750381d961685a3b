import { compact } from "../scenario/compact.js";
import { withDefaults } from "../scenario/defaults.js";
import { isAbout } from "../scenario/event-table.js";
import { registrations } from "../scenario/events.js";
import { scenarioSchema } from "../scenario/schema.js";
import type { Attributes, Scenario, ScenarioInput } from "../scenario/types.js";

/** One value that differs from its default: a whole profile, a number in it, one tag of a list. */
export interface Field {
  section: "steps" | "agents" | "events" | "policy";
  /** The id of the step or the agent, or the index of the event in which an agent registers. */
  owner?: string;
  path: string[];
  value: unknown;
}

type Tree = Record<string, unknown>;

/** Each before the fields within it. With lists backwards, dropping one item moves none still to come. */
export function fieldsOf(scenario: Scenario, lists: "forwards" | "backwards" = "forwards"): Field[] {
  const { steps = [], agents = [], policy = {}, events } = written(scenario);
  const fields: Field[] = [];
  const visit = (section: Field["section"], owner: string | undefined, tree: object, above: string[]): void => {
    const entries = Object.entries(tree);
    for (const [key, value] of Array.isArray(tree) && lists === "backwards" ? entries.reverse() : entries) {
      // Own fields have values of their own to shrink towards, so no pass but theirs may touch them.
      if ((key === "id" || key === "attributes") && above.length === 0) continue;
      const path = [...above, key];
      fields.push({ section, owner, path, value });
      if (typeof value === "object") visit(section, owner, value, path);
    }
  };
  for (const step of steps) visit("steps", step.id, step, []);
  for (const agent of agents) visit("agents", agent.id, agent, []);
  for (const [index, agent] of registeredIn(events)) visit("events", index, agent, []);
  visit("policy", undefined, policy, []);
  return fields;
}

/** Sets these fields, or with no value resets them. A result that is not a valid scenario leaves it unchanged. */
export function withFields(scenario: Scenario, fields: Field[], value?: unknown): Scenario {
  const input = structuredClone(written(scenario));
  const owners = {
    steps: new Map(input.steps?.map((step) => [step.id, step])),
    agents: new Map(input.agents?.map((agent) => [agent.id as string | undefined, agent])),
    events: new Map<string | undefined, object>(registeredIn(input.events)),
  };
  for (const { section, owner, path } of fields) {
    let parent = (section === "policy" ? input.policy : owners[section].get(owner)) as Tree | undefined;
    for (const key of path.slice(0, -1))
      parent = parent && Object.hasOwn(parent, key) ? (parent[key] as Tree) : undefined;
    const key = path.at(-1) ?? "";
    if (!parent || !Object.hasOwn(parent, key)) continue;
    if (value !== undefined) parent[key] = value;
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  }
  return scenarioSchema.safeParse(input).success ? withDefaults(input) : scenario;
}

function registeredIn(events: ScenarioInput["events"] = []): [index: string, agent: object][] {
  return events.flatMap((event, index) => (isAbout(event, "registration") ? [[String(index), event.agent]] : []));
}

/** Defaults left out, but every step named, so that its id does not depend on its position. */
function written(scenario: Scenario): ScenarioInput {
  const input = compact(scenario);
  return { ...input, steps: input.steps?.map((step, index) => ({ ...step, id: scenario.steps[index]?.id })) };
}

export function attributesIn(scenario: Scenario): Attributes[] {
  return [...registrations(scenario), ...scenario.steps].flatMap(({ attributes }) => (attributes ? [attributes] : []));
}
