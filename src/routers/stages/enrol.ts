import { byBytes } from "../../scenario/order.js";
import type { Agent, Scenario } from "../../scenario/types.js";

export function enrol({ agents }: Scenario): Agent[] {
  return agents.filter((agent) => agent.routable).sort((a, b) => byBytes(a.id, b.id));
}
