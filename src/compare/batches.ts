import { GENERALIST_TAG, normaliseTag } from "../scenario/tags.js";
import type { Agent, Scenario, Step } from "../scenario/types.js";
import type { Request, Row } from "./rows.js";

/** Tasks that get one answer, and the request to send for them. */
export interface Batch {
  scenario: Scenario;
  /** Positions in the list of tasks. */
  indexes: number[];
}

const TAG_DISPATCHERS = ["reference", "cambrian"];

/**
 * Any router may look at every agent and every word of a task, so each task is sent with the whole fleet. Our own two
 * dispatchers are known to go by tags alone. They are asked once for each set of tags, and are shown only the agents that
 * those tags could reach, which saves them from going through 3,000 agents for each of 1,000 tasks.
 */
export function* batchesOf({ router, roster, policy }: Row, requests: Request[]): Iterable<Batch> {
  if (!TAG_DISPATCHERS.includes(router.name) || policy.exploration_rate > 0) {
    for (const { index, scenario } of requests) yield { scenario, indexes: [index] };
    return;
  }
  const batches = new Map<string, Batch>();
  for (const { index, scenario } of requests) {
    const key = JSON.stringify(tagsOf(scenario));
    if (!batches.has(key)) batches.set(key, { scenario, indexes: [] });
    batches.get(key)?.indexes.push(index);
  }
  const reachable = reach(roster.agents, policy.capability_aliases);
  for (const { scenario, indexes } of batches.values()) {
    yield { scenario: { ...scenario, agents: reachable(tagsOf(scenario)) }, indexes };
  }
}

function tagsOf({ steps }: Scenario): string[] {
  return (steps[0] as Step).required_capabilities;
}

/** The agents that declare one of the tags, or an alias's meaning, or are generalists. With no tags, that is everyone. */
function reach(agents: Agent[], aliases: Record<string, string>): (tags: string[]) => Agent[] {
  const holders = new Map<string, Agent[]>();
  for (const agent of agents) {
    for (const tag of agent.capabilities.map(normaliseTag)) {
      if (!holders.has(tag)) holders.set(tag, []);
      holders.get(tag)?.push(agent);
    }
  }
  const meanings = (tag: string): string[] =>
    Object.entries(aliases).flatMap(([alias, meant]) => (normaliseTag(alias) === normaliseTag(tag) ? meant : []));
  return (tags) => {
    if (tags.length === 0) return agents;
    const wanted = [...tags, ...tags.flatMap(meanings), GENERALIST_TAG];
    return [...new Set(wanted.flatMap((tag) => holders.get(normaliseTag(tag)) ?? []))];
  };
}
