import { registrations } from "./events.js";
import { rememberedFor } from "./remembered.js";
import type { Agent, Scenario } from "./types.js";

/** Whether a scenario has exactly this fleet, in this order. In a timeline, its agents may leave and come back unchanged. */
export function hasFleet(scenario: Scenario, fleet: Agent[]): boolean {
  const { agents } = scenario;
  const isSame = (agent: Agent, other?: Agent): boolean =>
    agent === other || (agent.id === other?.id && canonical(agent).text === canonical(other).text);
  return (
    (agents === fleet || (agents.length === fleet.length && agents.every((agent, at) => isSame(agent, fleet[at])))) &&
    registrations(scenario)
      .slice(agents.length)
      .every((agent) => fleet.some((given) => isSame(agent, given)))
  );
}

/** An agent that was saved and loaded again has its keys in another order. */
const canonical = rememberedFor((agent: Agent) => ({
  text: JSON.stringify(agent, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  ),
}));
