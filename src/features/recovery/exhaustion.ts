import type { Candidates, Scored } from "../../judge/candidates.js";
import type { StepView } from "../../judge/view.js";

export function isRecovering({ contract, scenario }: Pick<StepView, "contract" | "scenario">): boolean {
  return contract.recovery === true && scenario.policy.recovery;
}

/**
 * Whether a refusal is lawful because every candidate was rejected. One that says so is believed here, and `recovery-
 * order` checks the claim.
 */
export function wasExhausted(view: StepView): boolean {
  const { decision, step, expected } = view;
  if (!step.rejects.some((id) => expected.eligible.has(id) || expected.tolerated.has(id))) return false;
  if (decision.attempts) return decision.attempts.length > 0;
  if (decision.refusal?.kind === "exhausted") return true;
  if (!view.candidates || view.contract.retries?.max_attempts) return true;
  // An empty ranking means that the router had no candidate, so it cannot have run out of them by trying.
  return decision.ranking?.length !== 0 && mayBeExhausted(view.candidates, step.rejects);
}

/** Whether the candidates could all have been rejected, for some way of breaking ties. */
export function mayBeExhausted({ count, possible, certain }: Candidates, rejects: string[]): boolean {
  const isRejected = ({ agent }: Scored): boolean => rejects.includes(agent.id);
  return certain.every(isRejected) && possible.filter(isRejected).length >= count;
}

/** Whether these could be all of the router's candidates. Without `merit`, it may shortlist in its own way. */
export function mayHaveTriedAll(
  tried: string[],
  { candidates, decision, expected, step, scenario, contract }: StepView,
): boolean {
  const count = new Set(tried).size;
  if (candidates) return count >= candidates.count;
  const pool = decision.ranking?.map(({ agent }) => agent).filter((id) => expected.eligible.has(id)) ?? [
    ...expected.eligible.keys(),
  ];
  if (pool.every((id) => tried.includes(id)) || contract.bids || contract.prices) return true;
  const { max_candidates: cap } = scenario.policy;
  return !decision.ranking && ((cap > 0 && count >= cap) || (step.similarity !== undefined && step.query !== ""));
}

/** Whether the agent that kept the step may not be the one that was chosen first. */
export function mayHaveRetried(view: StepView): boolean {
  return isRecovering(view) && view.step.rejects.some((id) => view.expected.eligible.has(id));
}
