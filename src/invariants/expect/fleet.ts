import { normaliseTag } from "../../scenario/tags.js";
import type { Agent, Scenario } from "../../scenario/types.js";

/** What the routable agents declare, worked out once for a scenario. Every tag here is normalised. */
export interface Fleet {
  /** Routable or not. */
  byId: Map<string, Agent>;
  members: { agent: Agent; tags: string[] }[];
  /** Each declared tag, with its spellings. */
  vocabulary: Map<string, string[]>;
  /** Each alias key, with its entries as written. More than one means that keys collide. */
  aliases: Map<string, [key: string, target: string][]>;
  hasUnroutable: boolean;
}

export function fleetOf({ agents, policy }: Scenario): Fleet {
  const fleet: Fleet = {
    byId: new Map(),
    members: [],
    vocabulary: new Map(),
    aliases: new Map(),
    hasUnroutable: false,
  };
  for (const agent of agents) {
    fleet.byId.set(agent.id, agent);
    if (agent.routable) fleet.members.push({ agent, tags: agent.capabilities.map((tag) => declare(fleet, tag)) });
    else fleet.hasUnroutable = true;
  }
  for (const entry of Object.entries(policy.capability_aliases)) {
    const key = normaliseTag(entry[0]);
    if (key !== "") fleet.aliases.set(key, [...(fleet.aliases.get(key) ?? []), entry]);
  }
  return fleet;
}

function declare({ vocabulary }: Fleet, spelling: string): string {
  const tag = normaliseTag(spelling);
  const spellings = vocabulary.get(tag);
  if (spellings === undefined) {
    if (tag !== "") vocabulary.set(tag, [spelling]);
  } else if (!spellings.includes(spelling)) spellings.push(spelling);
  return tag;
}

/** The routable agents that, each alone, declare all of these tags. */
export function covering({ members }: Fleet, tags: readonly string[]): Map<string, Agent> {
  const found = new Map<string, Agent>();
  for (const member of members) {
    if (tags.every((tag) => member.tags.includes(tag))) found.set(member.agent.id, member.agent);
  }
  return found;
}

export function declares(agent: Agent, tag: string): boolean {
  return agent.capabilities.some((declared) => normaliseTag(declared) === tag);
}

/** A normalised tag as the fleet spells it, for messages. */
export function spelt({ vocabulary }: Fleet, tag: string): string {
  return vocabulary.get(tag)?.[0] ?? tag;
}
