import type { Contract } from "../contract/contract.js";
import { mapMembers } from "../scenario/events.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Agent, Attributes, Scenario } from "../scenario/types.js";

/** What a target is sent under a contract: every declared field, null if absent, and events only if it has a timeline. */
export function asSent({ fields, timeline }: Contract): (scenario: Scenario) => Scenario {
  const [ofAgents, ofSteps] = [Object.keys(fields.agent), Object.keys(fields.step)];
  const declares = ofAgents.length + ofSteps.length > 0;
  const filledFleet = rememberedFor((agents: Agent[]) => allFilled(agents, ofAgents));
  return (scenario) => {
    if (!declares && (timeline || !scenario.events)) return scenario;
    const { events, ...sent } = scenario;
    if (!declares) return sent;
    return {
      ...sent,
      agents: filledFleet(sent.agents),
      steps: allFilled(sent.steps, ofSteps),
      ...(timeline && events && { events: mapMembers(events, (agent) => filled(agent, ofAgents)) }),
    };
  };
}

type Holder = { attributes?: Attributes };

/** Gives back the same list if nothing is missing, since what is worked out about a fleet is cached by its identity. */
function allFilled<T extends Holder>(items: T[], names: string[]): T[] {
  return items.every((item) => isFull(item, names)) ? items : items.map((item) => filled(item, names));
}

function isFull({ attributes }: Holder, names: string[]): boolean {
  return attributes !== undefined && names.every((name) => Object.hasOwn(attributes, name));
}

function filled<T extends Holder>(item: T, names: string[]): T {
  if (isFull(item, names)) return item;
  const absent: Attributes = {};
  for (const name of names) absent[name] = null;
  return { ...item, attributes: { ...absent, ...item.attributes } };
}
