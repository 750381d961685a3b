import { normaliseTag } from "../scenario/tags.js";
import type { Agent, Scenario, Step } from "../scenario/types.js";

interface Member {
  agent: Agent;
  tags: string[];
}

/**
 * An index of the agents and of the tags that the routable ones declare. Tags here are in the one spelling that `key`
 * gives.
 */
export interface Fleet {
  /** The one form shared by every spelling of a tag. */
  key(tag: string): string;
  /** Every agent, routable or not. */
  byId: Map<string, Agent>;
  members: Member[];
  /** In a large fleet, the members that declare each tag, in order. */
  holders: Map<string, Member[]> | undefined;
  /** Each declared tag, with its spellings. */
  vocabulary: Map<string, string[]>;
  /** In a timeline, a cache of the agents that match each step. A waiting step is looked at again after every event. */
  matching: Map<Step, Agent[]> | undefined;
}

/** The index of a fleet this large is cached, since a user's own fleet is the same list in every scenario of a run. */
const WORTH_KEEPING = 200;
const kept = new WeakMap<Agent[], Fleet>();

export function fleetOf({ agents }: Pick<Scenario, "agents">, key: Fleet["key"] = normaliseTag): Fleet {
  if (agents.length < WORTH_KEEPING) return indexed(agents, key);
  if (kept.get(agents)?.key !== key) kept.set(agents, withHolders(indexed(agents, key)));
  return kept.get(agents) as Fleet;
}

function indexed(agents: Agent[], key: Fleet["key"]): Fleet {
  const fleet: Fleet = {
    key,
    byId: new Map(),
    members: [],
    holders: undefined,
    vocabulary: new Map(),
    matching: undefined,
  };
  for (const agent of agents) {
    fleet.byId.set(agent.id, agent);
    if (agent.routable) fleet.members.push({ agent, tags: agent.capabilities.map((tag) => declare(fleet, tag)) });
  }
  return fleet;
}

function withHolders(fleet: Fleet): Fleet {
  const holders = new Map<string, Member[]>();
  for (const member of fleet.members) {
    for (const tag of member.tags) {
      const list = holders.get(tag);
      if (!list) holders.set(tag, [member]);
      else if (list.at(-1) !== member) list.push(member);
    }
  }
  fleet.holders = holders;
  return fleet;
}

function declare({ key, vocabulary }: Fleet, spelling: string): string {
  const tag = key(spelling);
  const spellings = vocabulary.get(tag);
  if (spellings === undefined) {
    if (tag !== "") vocabulary.set(tag, [spelling]);
  } else if (!spellings.includes(spelling)) spellings.push(spelling);
  return tag;
}

/** The routable agents that, each alone, declare all of these tags. */
export function covering({ members, holders }: Fleet, tags: readonly string[]): Map<string, Agent> {
  // Only those that declare the rarest tag need be tried.
  if (holders) {
    for (const tag of tags) {
      const declaring = holders.get(tag) ?? [];
      if (declaring.length < members.length) members = declaring;
    }
  }
  const found = new Map<string, Agent>();
  for (const member of members) {
    let declared = 0;
    while (declared < tags.length && member.tags.includes(tags[declared] as string)) declared++;
    if (declared === tags.length) found.set(member.agent.id, member.agent);
  }
  return found;
}

export function declares({ key }: Fleet, agent: Agent, tag: string): boolean {
  return agent.capabilities.some((declared) => key(declared) === tag);
}

/** Turns a tag from the form that `key` gives back into the way that an agent spells it, for messages. */
export function spelt({ vocabulary }: Fleet, tag: string): string {
  return vocabulary.get(tag)?.[0] ?? tag;
}
