import type { Agent } from "../../scenario/types.js";
import type { Turn } from "./turn.js";

export function pin({ step, fleet }: Turn): Agent | null | undefined {
  if (!step.preferred_agent || step.agent_pin.toLowerCase() !== "hard") return undefined;
  return fleet.find((agent) => agent.id === step.preferred_agent) ?? null;
}
