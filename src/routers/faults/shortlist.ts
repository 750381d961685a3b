import { mapValues, own } from "../../scenario/records.js";
import { SIMILARITY_THRESHOLD } from "../stages/filter.js";
import type { Candidate, Turn } from "../stages/turn.js";
import { type Fault, misreading } from "./fault.js";

/** The filter works from misread scores. */
function filtering(misread: (scores: Record<string, number>, turn: Turn) => Record<string, number>): Fault["stages"] {
  return (sound) => ({
    filter(eligible, turn) {
      const { step } = turn;
      const similarity = step.similarity && misread(step.similarity, turn);
      return sound.filter(eligible, { ...turn, step: { ...step, similarity } });
    },
  });
}

function capped(candidates: Candidate[], { policy }: Turn): Candidate[] {
  return candidates.slice(0, policy.max_candidates || undefined);
}

export const shortlistFaults: Fault[] = [
  {
    name: "strict-similarity",
    summary: "An agent at exactly 0.2 is filtered out.",
    invariant: "best-merit",
    stages: filtering((scores) => mapValues(scores, (score) => (score > SIMILARITY_THRESHOLD ? score : 0))),
  },
  {
    name: "zero-similarity-as-missing",
    summary: "An agent that scores 0, or has no score, is not filtered.",
    invariant: "best-merit",
    stages: filtering((scores, { fleet }) => Object.fromEntries(fleet.map(({ id }) => [id, own(scores, id) || 1]))),
  },
  {
    name: "unvetted-filtered",
    summary: "The semantic filter does not spare provisional agents.",
    invariant: "best-merit",
    stages: (sound) => ({
      filter(eligible, turn) {
        const vetted = eligible.map((agent) => ({ ...agent, provisional: false }));
        const kept = new Set(sound.filter(vetted, turn).map(({ id }) => id));
        return eligible.filter(({ id }) => kept.has(id));
      },
    }),
  },
  {
    name: "empty-query-filtered",
    summary: "The semantic filter runs on a step with no query.",
    invariant: "best-merit",
    around: misreading(({ steps }) => ({ steps: steps.map((step) => ({ ...step, query: step.query || "?" })) })),
  },
  {
    name: "similarity-bypass",
    summary: "An agent with a similarity of 0.9 or more is shortlisted whatever it declares.",
    invariant: "hard-gate",
    stages: (sound) => ({
      filter(eligible, turn) {
        const kept = sound.filter(eligible, turn);
        const scores = turn.step.similarity ?? {};
        return turn.fleet.filter((agent) => kept.includes(agent) || (own(scores, agent.id) ?? 0) >= 0.9);
      },
    }),
  },
  {
    name: "worst-first",
    summary: "Candidates are sorted the wrong way round.",
    invariant: "best-merit",
    stages: () => ({
      rank: (scored, turn) =>
        capped(
          scored.toSorted((a, b) => a.merit - b.merit),
          turn,
        ),
    }),
  },
  {
    name: "rounded-merit",
    summary: "Merits are compared to two decimal places.",
    invariant: "best-merit",
    stages: () => ({
      rank: (scored, turn) =>
        capped(
          scored.toSorted((a, b) => Math.round(100 * b.merit) - Math.round(100 * a.merit)),
          turn,
        ),
    }),
  },
  {
    name: "cap-before-sort",
    summary: "The shortlist is cut before it is sorted.",
    invariant: "best-merit",
    stages: (sound) => ({ rank: (scored, turn) => sound.rank(capped(scored, turn), turn) }),
  },
  {
    name: "zero-cap-as-missing",
    summary: "`max_candidates: 0` gives way to the default of 5.",
    invariant: "best-merit",
    around: misreading(({ policy }) => ({ policy: { ...policy, max_candidates: policy.max_candidates || 5 } })),
  },
  {
    name: "zero-cap-keeps-nobody",
    summary: "`max_candidates: 0` is taken at its word.",
    invariant: "no-false-refusal",
    stages: (sound) => ({ rank: (scored, turn) => sound.rank(scored, turn).slice(0, turn.policy.max_candidates) }),
  },
  {
    name: "floor-veto",
    summary: "The merit floor bars an agent from every step, not only from being the cheapest.",
    invariant: "hard-gate",
    stages: (sound) => ({
      rank: (scored, turn) => sound.rank(scored, turn).filter(({ merit }) => merit >= turn.policy.merit_floor),
    }),
  },
];
