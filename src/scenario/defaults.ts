import { mapMembers } from "./events.js";
import { mapValues } from "./records.js";
import type {
  Agent,
  AgentInput,
  BidTable,
  CapabilityStats,
  Policy,
  PolicyInput,
  Profile,
  ProfileInput,
  Scenario,
  ScenarioInput,
  Step,
} from "./types.js";

// Each default is made afresh by a function, so that no two scenarios share an array or a record.
export const defaults = {
  agent: (): Omit<Agent, "id"> => ({
    capabilities: [],
    routable: true,
    provisional: false,
    warm: false,
    available: true,
    prices: {},
  }),
  profile: (): Profile => ({
    success_rate: 0,
    trust_score: 0,
    latency_ms: 0,
    context_growth_bytes: 0,
    avg_cost_per_task: 0,
    provisional: false,
    capability_stats: {},
  }),
  stats: (): CapabilityStats => ({ success_rate: 0, trust_score: 0, sample_count: 0 }),
  bid: (): BidTable => ({ rules: [], otherwise: 0.5, reply_ms: 0 }),
  step: (index: number): Step => ({
    id: `s${index + 1}`,
    query: "",
    required_capabilities: [],
    max_energy: 0,
    checkpoint_after: false,
    agent_pin: "soft",
    rejects: [],
  }),
  policy: (): Policy => ({
    capability_aliases: {},
    canonical_vocab: false,
    weights: { success: 0.4, trust: 0.4, latency: 0.2, cost: 0.15 },
    max_candidates: 5,
    per_capability_merit: false,
    cheap_energy_max: 0,
    merit_floor: 0.5,
    exploration_rate: 0,
    seed: 0,
    recovery: false,
    min_bid: 0.3,
    bid_timeout_ms: 2000,
  }),
};

/** Fills in every default, giving the scenario that a router receives. */
export function withDefaults(written: ScenarioInput): Scenario {
  const { agents = [], steps = [], policy = {}, events, start = agents[0]?.id, max_turns, input, moves } = written;
  return {
    agents: agents.map(fillAgent),
    steps: steps.map((step, index) => ({ ...defaults.step(index), ...step })),
    policy: fillPolicy(policy),
    ...(events && { events: mapMembers(events, fillAgent) }),
    ...(moves && { start, ...(max_turns && { max_turns }), ...(input !== undefined && { input }), moves }),
  };
}

export function fillAgent({ id, profile, bid, ...rest }: AgentInput): Agent {
  return {
    id,
    ...defaults.agent(),
    ...rest,
    ...(profile && { profile: fillProfile(profile) }),
    ...(bid && { bid: { ...defaults.bid(), ...bid } }),
  };
}

export function fillPolicy(policy: PolicyInput): Policy {
  const base = defaults.policy();
  return { ...base, ...policy, weights: { ...base.weights, ...policy.weights } };
}

function fillProfile({ capability_stats = {}, ...rest }: ProfileInput): Profile {
  return {
    ...defaults.profile(),
    ...rest,
    capability_stats: mapValues(capability_stats, (stats) => ({ ...defaults.stats(), ...stats })),
  };
}
