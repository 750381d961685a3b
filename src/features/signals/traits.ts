import type { Trait } from "../../generate/exhaustive/traits.js";
import { ofAgent, ofPolicy, trait } from "../../generate/exhaustive/traits.js";
import { defaults } from "../../scenario/defaults.js";
import type { Profile } from "../../scenario/types.js";

/**
 * Records on both sides of 0.6, the merit of an agent with none: the best but dearest, a quick one, a cheap one and a
 * poor one.
 */
const PROFILES: Partial<Profile>[] = [
  { success_rate: 1, trust_score: 1, avg_cost_per_task: 0.002 },
  { success_rate: 0.7, trust_score: 0.7, latency_ms: 10 },
  { success_rate: 0.5, trust_score: 0.5, avg_cost_per_task: 0.001 },
  { avg_cost_per_task: 0.0005 },
];

export const RECORD: Trait["slot"] = ["record", "agent"];
const SIMILARITY: Trait["slot"] = ["similarity", "step"];

export const SOFT_SIGNALS = [
  ofAgent("a provisional agent", { provisional: true }),

  ...PROFILES.map((profile) =>
    trait(
      `one of ${PROFILES.length} track records`,
      ["agent"],
      ({ agent }) => Object.assign(agent, { profile: { ...defaults.profile(), ...profile } }),
      RECORD,
    ),
  ),
  trait(
    "a query that no agent is similar to",
    ["step"],
    ({ step }) => Object.assign(step, { query: "q", similarity: {} }),
    SIMILARITY,
  ),
  trait(
    "a query that one agent is similar to (0.2)",
    ["agent", "step"],
    ({ agent, step }) => Object.assign(step, { query: "q", similarity: { [agent.id]: 0.2 } }),
    SIMILARITY,
  ),
  ...[0, 1].map((max_candidates) => ofPolicy("max_candidates of 0 or 1", { max_candidates })),
];
