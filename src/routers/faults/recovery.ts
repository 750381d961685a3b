import type { Attempt } from "../../scenario/decision.js";
import type { Candidate, Turn } from "../stages/turn.js";
import { type Fault, misreading, overruling } from "./fault.js";

/** Retries are drawn from another list than the ranking. */
function retryingAmong(others: (ranking: Candidate[], first: Candidate, turn: Turn) => Candidate[]): Fault["stages"] {
  return (sound) => ({ recover: (first, ranking, turn) => sound.recover(first, others(ranking, first, turn), turn) });
}

function attempting(change: (attempts: Attempt[]) => Attempt[]): Fault["stages"] {
  return (sound) => ({
    recover(first, ranking, turn) {
      const attempts = sound.recover(first, ranking, turn);
      return attempts && change(attempts);
    },
  });
}

export const recoveryFaults: Fault[] = [
  {
    name: "retry-same-agent",
    summary: "A retry starts again from the top of the ranking, so the agent that failed gets the step again.",
    invariant: "recovery-order",
    stages: retryingAmong((ranking) => ranking.map((candidate) => ({ ...candidate }))),
  },
  {
    name: "retry-skips-better",
    summary: "Retries go on from the first pick's place, passing over better candidates.",
    invariant: "recovery-order",
    stages: retryingAmong((ranking, first) => ranking.slice(ranking.indexOf(first))),
  },
  {
    name: "retry-worst-first",
    summary: "Retries are popped off the wrong end of the ranking.",
    invariant: "recovery-order",
    stages: retryingAmong((ranking) => ranking.toReversed()),
  },
  {
    name: "retry-past-gate",
    summary: "Once the candidates are used up, the rest of the fleet is tried.",
    invariant: "hard-gate",
    stages: retryingAmong((ranking, _, { fleet }) => [
      ...ranking,
      ...fleet.filter((agent) => !ranking.some((tried) => tried.agent === agent)).map((agent) => ({ agent, merit: 0 })),
    ]),
  },
  {
    name: "three-attempts",
    summary: "A step is given up after three attempts.",
    invariant: "recovery-order",
    stages: attempting((attempts) => attempts.slice(0, 3)),
  },
  {
    name: "last-failure-only",
    summary: "An attempt is handed the failure before it, and no earlier one.",
    invariant: "recovery-order",
    stages: attempting((attempts) => attempts.map((attempt) => ({ ...attempt, carried: attempt.carried.slice(-1) }))),
  },
  {
    name: "exhausted-keeps-last",
    summary: "When every result is rejected, the last one stands.",
    invariant: "recovery-order",
    around: overruling((decision) => {
      const last = decision.attempts?.at(-1);
      return last ? { ...decision, agent: last.agent, refusal: undefined } : decision;
    }),
  },
  {
    name: "recovery-always-on",
    summary: "A rejected step is retried even with `recovery` off.",
    invariant: "recovery-order",
    around: misreading(({ policy }) => ({ policy: { ...policy, recovery: true } })),
  },
];
