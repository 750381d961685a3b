import { fillAgent } from "../../scenario/defaults.js";
import { mapValues } from "../../scenario/records.js";
import type { Agent, AgentInput, Scenario } from "../../scenario/types.js";
import { simplestFirst } from "../../shrink/complexity.js";
import { type Edit, inTurn, keep, type Pass } from "../../shrink/edit.js";
import { fieldsOf, withFields } from "../../shrink/fields.js";
import { FEW, swapsOf } from "../../shrink/passes/symmetry.js";
import { MOST_TRIES, untagged, without } from "./recast.js";

/** The simplest track records. Each changes one term of the merit formula from that of an agent with no record. */
const RECORDS: Omit<AgentInput, "id">[] = [
  { profile: {} },
  { provisional: true },
  { profile: { success_rate: 1 } },
  { profile: { success_rate: 0.5 } },
  { profile: { success_rate: 0.9 } },
  { profile: { trust_score: 0.5 } },
  { profile: { latency_ms: 1 } },
  { profile: { context_growth_bytes: 1 } },
  { profile: { avg_cost_per_task: 1 } },
  { profile: { success_rate: 1, trust_score: 1 } },
  { profile: { success_rate: 1, latency_ms: 1 } },
  { profile: { success_rate: 1, latency_ms: 2 } },
  { profile: { success_rate: 1, avg_cost_per_task: 1 } },
  { profile: { success_rate: 1, provisional: true } },
];

function changing(id: string, change: (agent: Agent) => Agent): Edit {
  return (scenario) => ({
    ...scenario,
    agents: scenario.agents.map((agent) => (agent.id === id ? change(agent) : agent)),
  });
}

function withRecord(id: string, record: Omit<AgentInput, "id">): Edit {
  const { profile, provisional } = fillAgent({ id, ...record });
  return changing(id, (agent) => ({ ...agent, provisional, ...(profile && { profile }) }));
}

/** Tries one plain track record, on one agent, in place of all those that shrinking has left. */
export const plainRecords: Pass = function* (now) {
  const { agents, policy } = now();
  if (agents.length > FEW) return;
  const allCleared = without(["profile", "provisional", "weights", "per_capability_merit", "merit_floor"]);
  const clearings = [without(["profile", "provisional"]), allCleared];
  if (policy.cheap_energy_max > 0) clearings.push(inTurn(allCleared, withNoFloor));
  for (const score of fieldsOf(now()).filter(({ path }) => path[0] === "similarity" && path.length === 2)) {
    const unscored: Edit = (scenario) => withFields(scenario, [score]);
    clearings.push(...swapsOf(agents).map((swap) => inTurn(allCleared, unscored, swap)));
  }
  const edits = clearings.flatMap((clear) =>
    [keep, untagged].flatMap((tags) =>
      agents.flatMap(({ id }) => RECORDS.map((record) => inTurn(clear, tags, withRecord(id, record)))),
    ),
  );
  yield* simplestFirst(now(), edits, 2 * MOST_TRIES);
};

function withNoFloor(scenario: Scenario): Scenario {
  return { ...scenario, policy: { ...scenario.policy, merit_floor: 0 } };
}

/**
 * Like `plainRecords`, for a defect that needs stats by capability. One agent keeps its stats' keys, with just one rate
 * set high.
 */
export const plainStats: Pass = function* (now) {
  const { agents } = now();
  if (agents.length > FEW) return;
  const edits = agents.flatMap(({ id, profile }) => {
    const stats = profile?.capability_stats ?? {};
    const keys = Object.keys(stats);
    if (keys.length === 0) return [];
    const unrated = mapValues(stats, ({ sample_count }) => ({ sample_count }));
    const records = [
      { success_rate: 1, capability_stats: unrated },
      ...keys.map((key) => ({ capability_stats: { ...unrated, [key]: { ...unrated[key], success_rate: 1 } } })),
    ];
    const clear = without(["profile", "provisional", "weights"]);
    return records.flatMap((record) =>
      swapsOf(agents).map((swap) => inTurn(clear, withRecord(id, { profile: record }), swap)),
    );
  });
  yield* simplestFirst(now(), edits, MOST_TRIES);
};
