import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import type { Turn } from "./turn.js";

export function gate(tags: string[], { fleet }: Turn): Agent[] {
  return fleet.filter((agent) => declaresAll(agent, tags));
}

export function declaresAll(agent: Agent, tags: string[]): boolean {
  return tags.every((tag) => {
    const normal = normaliseTag(tag);
    return agent.capabilities.some((declared) => normaliseTag(declared) === normal);
  });
}

export function declaresAllVerbatim(agent: Agent, tags: string[]): boolean {
  return tags.every((tag) => agent.capabilities.includes(tag));
}
