import { bySubject } from "./event-table.js";
import { mapAgents, registrations, submitting, withAfter } from "./events.js";
import { renamedMove } from "./handoffs/moves.js";
import { mapKeys } from "./records.js";
import type { Agent, Scenario, Step, TimelineEvent } from "./types.js";

/** A new name for a tag or an id, or undefined to drop it. */
type Rename = (name: string) => string | undefined;

/** Where a tag stands. `agent` is the position of the agent that declares it, or -1. */
export interface TagPlace {
  layer: "asked" | "declared" | "stats" | "alias";
  agent: number;
}

/** Renames a tag wherever one can stand: steps, manifests, stats and both sides of an alias. */
export function renameTags(scenario: Scenario, rename: (tag: string, place: TagPlace) => string | undefined): Scenario {
  const at =
    (layer: TagPlace["layer"], agent = -1): Rename =>
    (tag) =>
      rename(tag, { layer, agent });
  const steps = scenario.steps.map((step) => ({
    ...step,
    required_capabilities: renameAll(step.required_capabilities, at("asked")),
  }));
  const declared = mapAgents(scenario, (agent, index): Agent => {
    const renamed = { ...agent, capabilities: renameAll(agent.capabilities, at("declared", index)) };
    if (agent.profile) {
      renamed.profile = {
        ...agent.profile,
        capability_stats: mapKeys(agent.profile.capability_stats, at("stats", index)),
      };
    }
    return renamed;
  });
  const aliases = Object.entries(scenario.policy.capability_aliases)
    .map((pair) => renameAll(pair, at("alias")))
    .filter((pair) => pair.length === 2);
  return { ...declared, steps, policy: { ...scenario.policy, capability_aliases: Object.fromEntries(aliases) } };
}

/** Every spelling of every tag, once, in the order that `renameTags` meets them. */
export function tagsOf(scenario: Scenario): string[] {
  const tags = new Set<string>();
  for (const step of scenario.steps) for (const tag of step.required_capabilities) tags.add(tag);
  for (const { capabilities, profile } of registrations(scenario)) {
    for (const tag of capabilities) tags.add(tag);
    for (const tag in profile?.capability_stats) tags.add(tag);
  }
  for (const pair of Object.entries(scenario.policy.capability_aliases)) for (const tag of pair) tags.add(tag);
  return [...tags];
}

/** Renames an agent wherever its id can stand. Dropping an agent drops every mention of it. */
export function renameAgents(scenario: Scenario, rename: Rename): Scenario {
  const agents = scenario.agents.flatMap((agent) => {
    const id = rename(agent.id);
    return id === undefined ? [] : [{ ...agent, id }];
  });
  const steps = scenario.steps.map(({ preferred_agent, similarity, gold, ...rest }) => {
    const step: Step = { ...rest, rejects: renameAll(rest.rejects, rename) };
    const pinned = preferred_agent && rename(preferred_agent);
    if (pinned !== undefined) step.preferred_agent = pinned;
    if (similarity) step.similarity = mapKeys(similarity, rename);
    if (gold) step.gold = renameAll(gold, rename);
    return step;
  });
  return renamedInHandoffs(renamedInEvents({ ...scenario, agents, steps }, { agent: rename }), rename);
}

/** A move goes with any agent that it names. The scenario is not whole if `start` or a parent is dropped. */
function renamedInHandoffs(scenario: Scenario, rename: Rename): Scenario {
  const { start, moves } = scenario;
  if (!moves) return scenario;
  const agents = scenario.agents.map(({ handoffs = [], parent, ...agent }) => {
    const listed = renameAll(handoffs, rename);
    return {
      ...agent,
      ...(listed.length > 0 && { handoffs: listed }),
      ...(parent && { parent: rename(parent) ?? parent }),
    };
  });
  return {
    ...scenario,
    agents,
    start: start && rename(start),
    moves: moves.flatMap((move) => renamedMove(move, rename) ?? []),
  };
}

/** Renames a step, and its prices and events with it. */
export function renameSteps(scenario: Scenario, rename: Rename): Scenario {
  const steps = scenario.steps.flatMap((step) => {
    const id = rename(step.id);
    return id === undefined ? [] : [withAfter({ ...step, id }, renameAll(step.after ?? [], rename))];
  });
  const priced = mapAgents(scenario, (agent) => ({ ...agent, prices: mapKeys(agent.prices, rename) }));
  return renamedInEvents({ ...priced, steps }, { step: rename });
}

const same: Rename = (name) => name;

/** An event goes when the last step or agent that it names is dropped. */
function renamedInEvents(scenario: Scenario, renames: { agent?: Rename; step?: Rename }): Scenario {
  if (!scenario.events) return scenario;
  const { agent: renameAgent = same, step: renameStep = same } = renames;
  const renamed = (original: TimelineEvent): TimelineEvent[] => {
    // The shrinker finds an event by its identity, so one whose name is unchanged must stay the same object.
    const withName = (name: string, rename: Rename, build: (name: string) => TimelineEvent): TimelineEvent[] =>
      renameAll([name], rename).map((other) => (other === name ? original : build(other)));
    return bySubject(original, {
      step: (event) => withName(event.step, renameStep, (step) => ({ ...event, step })),
      steps(event) {
        const left = renameAll(event.steps, renameStep);
        if (event.steps.every((id, at) => id === left[at])) return [event];
        return left.length > 0 ? [submitting(left)] : [];
      },
      registration: (event) =>
        withName(event.agent.id, renameAgent, (id) => ({ ...event, agent: { ...event.agent, id } })),
      member: (event) => withName(event.agent, renameAgent, (agent) => ({ ...event, agent })),
      time: () => [original],
      router: () => [original],
    });
  };
  return { ...scenario, events: scenario.events.flatMap(renamed) };
}

function renameAll(names: readonly string[], rename: Rename): string[] {
  return names.map((name) => rename(name)).filter((name) => name !== undefined);
}
