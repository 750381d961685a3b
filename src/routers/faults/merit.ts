import { defaults } from "../../scenario/defaults.js";
import type { Profile } from "../../scenario/types.js";
import { type Fault, misreading } from "./fault.js";

/** Merit is worked out from a misread track record. */
function scoring(misread: (profile: Profile | undefined) => Partial<Profile> | undefined): Fault["stages"] {
  return (sound) => ({
    merit(agent, tags, turn) {
      const changes = misread(agent.profile);
      const profile = changes && { ...defaults.profile(), ...agent.profile, ...changes };
      return sound.merit({ ...agent, profile }, tags, turn);
    },
  });
}

export const meritFaults: Fault[] = [
  {
    name: "zero-rate-as-missing",
    summary: "A success rate of 0 is read as no record, and scores 0.5.",
    invariant: "best-merit",
    stages: scoring((profile) => profile && { success_rate: profile.success_rate || 0.5 }),
  },
  {
    name: "no-profile-as-zero",
    summary: "An agent with no track record scores as if it had always failed.",
    invariant: "best-merit",
    stages: scoring(() => ({})),
  },
  {
    name: "zero-weight-as-missing",
    summary: "A weight of 0 gives way to the default.",
    invariant: "best-merit",
    around: misreading(({ policy }) => {
      const stated = Object.entries(policy.weights).filter(([, weight]) => weight);
      return { policy: { ...policy, weights: { ...defaults.policy().weights, ...Object.fromEntries(stated) } } };
    }),
  },
  {
    name: "cost-rewarded",
    summary: "The cost term is added, not taken away.",
    invariant: "best-merit",
    around: misreading(({ policy }) => ({
      policy: { ...policy, weights: { ...policy.weights, cost: -policy.weights.cost } },
    })),
  },
  {
    name: "context-growth-ignored",
    summary: "Context growth does not count towards latency.",
    invariant: "best-merit",
    stages: scoring((profile) => profile && { context_growth_bytes: 0 }),
  },
  {
    name: "thin-history-trusted",
    summary: "A provisional profile is not marked down.",
    invariant: "best-merit",
    stages: scoring((profile) => profile && { provisional: false }),
  },
  {
    name: "merit-clamped",
    summary: "Merit is clamped at 0, so that all the worst agents tie.",
    invariant: "best-merit",
    stages: (sound) => ({ merit: (agent, tags, turn) => Math.max(sound.merit(agent, tags, turn), 0) }),
  },
  {
    name: "unsampled-stats",
    summary: "Per-capability stats are used even with no samples.",
    invariant: "best-merit",
    stages: (sound) => ({
      stats(profile, tag) {
        const found = sound.stats(profile, tag);
        return found && { ...found, sample_count: 1 };
      },
    }),
  },
  {
    name: "last-tag-stats",
    summary: "The last tag with stats gives the record, not the first.",
    invariant: "best-merit",
    stages: (sound) => ({ merit: (agent, tags, turn) => sound.merit(agent, tags.toReversed(), turn) }),
  },
];
