import { defaults } from "./defaults.js";
import { mapMembers } from "./events.js";
import { mapValues } from "./records.js";
import type { Agent, AgentInput, Profile, ProfileInput, Scenario, ScenarioInput } from "./types.js";

/** The inverse of `withDefaults`: the scenario as a case file holds it. */
export function compact({ agents, steps, policy, events, ...run }: Scenario): ScenarioInput {
  if (run.moves) return { agents: agents.map(compactAgent), ...changed(run, {}) };
  const base = defaults.policy();
  const weights = changed(policy.weights, base.weights);
  const settings = { ...changed({ ...policy, weights: base.weights }, base), ...(isEmpty(weights) ? {} : { weights }) };
  return {
    agents: agents.map(compactAgent),
    steps: steps.map((step, index) => changed(step, defaults.step(index))),
    ...(isEmpty(settings) ? {} : { policy: settings }),
    ...(events && { events: mapMembers(events, compactAgent) }),
  };
}

function compactAgent({ id, profile, bid, ...rest }: Agent): AgentInput {
  return {
    id,
    ...changed(rest, defaults.agent()),
    ...(profile && { profile: compactProfile(profile) }),
    ...(bid && { bid: changed(bid, defaults.bid()) }),
  };
}

function compactProfile({ capability_stats, ...rest }: Profile): ProfileInput {
  const stats = mapValues(capability_stats, (entry) => changed(entry, defaults.stats()));
  return { ...changed(rest, defaults.profile()), ...(isEmpty(stats) ? {} : { capability_stats: stats }) };
}

/** The fields that differ from their default. Every default that is a list or a record is empty. */
function changed<T extends object>(value: T, base: Partial<T>): Partial<T> {
  const kept: Partial<T> = {};
  for (const key of Object.keys(value) as (keyof T)[]) {
    const field = value[key];
    if (field === undefined || field === base[key]) continue;
    if (typeof base[key] === "object" && isEmpty(field as object)) continue;
    kept[key] = field;
  }
  return kept;
}

function isEmpty(value: object): boolean {
  return Object.keys(value).length === 0;
}
