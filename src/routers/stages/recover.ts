import type { Attempt } from "../../scenario/decision.js";
import type { Candidate, Turn } from "./turn.js";

export function recover(first: Candidate, ranking: Candidate[], { step, policy }: Turn): Attempt[] | undefined {
  if (!policy.recovery) return undefined;
  const attempts: Attempt[] = [];
  for (const { agent } of [first, ...ranking.filter((candidate) => candidate !== first)]) {
    const accepted = !step.rejects.includes(agent.id);
    attempts.push({ agent: agent.id, accepted, carried: attempts.map((earlier) => earlier.agent) });
    if (accepted) break;
  }
  return attempts;
}
