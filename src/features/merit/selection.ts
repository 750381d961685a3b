import type { Candidates, Scored } from "../../judge/candidates.js";
import type { StepView } from "../../judge/view.js";
import type { Reason } from "../../scenario/decision.js";
import { isRecovering } from "../recovery/exhaustion.js";

/** What a decision shows of how the router picked among its shortlisted candidates. */
export interface Selection {
  candidates: Candidates;
  /** The agent that was picked first. Absent for a refusal, or where a retry may hide it. */
  first?: string;
  /**
   * The router's reason for its first pick. Absent after a retry, as the reason given could then be about either
   * attempt.
   */
  reason?: Reason;
  mayBeExplored: boolean;
  /**
   * The step has a small budget and a checker, and there are several candidates, so the cheapest good one may be
   * picked.
   */
  thrifty: boolean;
}

export function selectionOf(view: StepView): Selection | undefined {
  const { scenario, step, decision, candidates, contract } = view;
  const { policy } = scenario;
  if (!candidates) return undefined;

  const attempts = isRecovering(view) ? decision.attempts : undefined;
  const mayHaveRetried = isRecovering(view) && candidates.possible.some(({ agent }) => step.rejects.includes(agent.id));
  const first = attempts?.[0]?.agent ?? (mayHaveRetried ? undefined : (decision.agent ?? undefined));
  const reason = first === decision.agent ? decision.reason : undefined;
  const hasChoice = candidates.count > 1;
  const mayExplore = policy.exploration_rate > 0 && hasChoice;
  return {
    candidates,
    first,
    reason,
    mayBeExplored: mayExplore && (!contract.exploration || reason === undefined || reason === "exploration"),
    thrifty: hasChoice && step.checkpoint_after && step.max_energy > 0 && step.max_energy <= policy.cheap_energy_max,
  };
}

/**
 * The agents that may be picked for cheapness: merit at or above the floor, within `slack`, and a known cost or
 * latency.
 */
export function competent(scored: Scored[], floor: number, slack: number): Scored[] {
  return scored.filter(
    ({ agent: { profile }, merit }) =>
      merit >= floor - slack && profile && (profile.avg_cost_per_task > 0 || profile.latency_ms > 0),
  );
}
