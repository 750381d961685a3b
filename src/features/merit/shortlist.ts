import type { Candidates } from "../../judge/candidates.js";
import { type Scored, TIE, tieUnder } from "../../judge/candidates.js";
import type { Expectation } from "../../judge/expectation.js";
import type { Fleet } from "../../judge/fleet.js";
import { own } from "../../scenario/records.js";
import type { Agent, CapabilityStats, Policy, Step } from "../../scenario/types.js";

/**
 * The shortlist by merit. Undefined if an agent has stats under two spellings of one tag, as its merit is then unclear.
 */
export function candidatesOf(step: Step, policy: Policy, expected: Expectation): Candidates | undefined {
  const eligible = [...expected.eligible.values()];
  if (expected.situation === "pinned") {
    const pinned = eligible.map((agent) => ({ agent, merit: 1 }));
    return { count: pinned.length, tie: TIE, possible: pinned, certain: pinned };
  }
  const { key } = expected.fleet;
  const statsTags = policy.per_capability_merit ? expected.enforced : [];
  if (statsTags.length > 0 && eligible.some((agent) => statsTags.some((tag) => statsFor(agent, tag, key).length > 1)))
    return undefined;

  const pool = afterSimilarity(eligible, step).map((agent) => ({
    agent,
    merit: meritOf(agent, step, policy, statsTags, key),
  }));
  const count = Math.min(policy.max_candidates || pool.length, pool.length);
  const tie = tieUnder(policy);
  const bestFirst = (some: Scored[]): Scored[] => some.sort((a, b) => b.merit - a.merit);
  if (count === pool.length) return { count, tie, possible: bestFirst(pool), certain: pool };
  const [lastIn = 0, firstOut = 0] = highest(pool, count + 1).slice(-2);
  const possible = bestFirst(pool.filter(({ merit }) => merit >= lastIn - tie));
  return { count, tie, possible, certain: possible.filter(({ merit }) => merit > firstOut + tie) };
}

/** The highest merits, best first, without sorting a whole fleet for a short list. */
function highest(pool: Scored[], count: number): number[] {
  const top: number[] = [];
  for (const { merit } of pool) {
    if (top.length === count && merit <= (top[count - 1] as number)) continue;
    top.splice(top.findLastIndex((other) => other >= merit) + 1, 0, merit);
    if (top.length > count) top.pop();
  }
  return top;
}

function afterSimilarity(eligible: Agent[], step: Step): Agent[] {
  const { similarity, query, preferred_agent, required_capabilities } = step;
  if (similarity === undefined || query === "") return eligible;
  const kept = eligible.filter(
    (agent) => (own(similarity, agent.id) ?? 0) >= 0.2 || agent.provisional || agent.id === preferred_agent,
  );
  return kept.length > 0 || required_capabilities.length === 0 ? kept : eligible;
}

function meritOf(agent: Agent, step: Step, { weights }: Policy, statsTags: string[], key: Fleet["key"]): number {
  const { profile } = agent;
  let merit: number;
  if (agent.provisional) merit = 0.1;
  else if (!profile) merit = 0.5 * weights.success + 0.5 * weights.trust + weights.latency;
  else {
    const sampled = statsTags
      .map((tag) => statsFor(agent, tag, key)[0])
      .find((stats) => stats && stats.sample_count > 0);
    const record = sampled ?? profile;
    const latency = profile.latency_ms + profile.context_growth_bytes / 1000;
    merit =
      weights.success * record.success_rate +
      weights.trust * record.trust_score +
      weights.latency / (latency === 0 ? 1 : latency) -
      weights.cost * Math.min(100 * profile.avg_cost_per_task, 1);
    if (profile.provisional) merit *= 0.6;
  }
  return agent.id === step.preferred_agent ? Math.min(merit + 0.25, 1) : merit;
}

function statsFor({ profile }: Agent, tag: string, key: Fleet["key"]): CapabilityStats[] {
  const stats = profile?.capability_stats ?? {};
  return Object.keys(stats)
    .filter((written) => key(written) === tag)
    .map((written) => stats[written] as CapabilityStats);
}
