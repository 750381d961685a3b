import type { StepView } from "../invariant.js";
import { everyoneBids, offersFor, reachesMinimum, timelyBid } from "./quotes.js";
import { isRecovering, mayBeExhausted } from "./selection.js";

/** The first agent that was given the step and should not have been. */
export function intruder({ given, expected }: StepView): string | undefined {
  return given.find((id) => !expected.eligible.has(id));
}

/** Whom to name as right for a step: the eligible agents, less those that the shortlist or the checker rules out. */
export function contenders(view: StepView): string[] {
  const eligible = [...view.expected.eligible.keys()];
  const shortlist = new Set(view.candidates?.possible.map(({ agent }) => agent.id) ?? eligible);
  const rejects = new Set(isRecovering(view) ? view.step.rejects : []);
  const listed = eligible.filter((id) => shortlist.has(id));
  return [listed.filter((id) => !rejects.has(id)), listed].find((ids) => ids.length > 0) ?? eligible;
}

/** Whether the step went to an eligible agent, or was lawfully refused. */
export function outcomeIsRight(view: StepView): boolean {
  return intruder(view) === undefined && (view.decision.agent !== null || refusalIsLawful(view) === true);
}

/** Undefined where the contract or the decision says too little to tell. */
export function refusalIsLawful(view: StepView): boolean | undefined {
  const { expected, step, contract } = view;
  if (expected.eligible.size === 0) return true;
  if (expected.situation === "untagged" && step.similarity) {
    // Without `merit`, the router's threshold is its own affair.
    if (!view.candidates) return undefined;
    if (view.candidates.count === 0) return true;
  }
  if (contract.prices) return offersFor(view).every((offer) => offer.rejected.length > 0);
  if (contract.bids) return hadNoBid(view);
  return isRecovering(view) && wasExhausted(view);
}

/** A refusal that claims exhaustion is taken at its word here; `recovery-order` holds it to that. */
function wasExhausted(view: StepView): boolean {
  const { decision, step, expected } = view;
  if (!step.rejects.some((id) => expected.eligible.has(id))) return false;
  if (decision.attempts) return decision.attempts.length > 0;
  if (decision.refusal?.kind === "exhausted") return true;
  if (!view.candidates) return true;
  // With nobody ranked, nobody was tried.
  return decision.ranking?.length !== 0 && mayBeExhausted(view.candidates, step.rejects);
}

/** Likewise, `highest-bid` holds a refusal that claims there was no bid to that. */
function hadNoBid(view: StepView): boolean | undefined {
  const { decision, step, expected, scenario } = view;
  const { policy } = scenario;
  const agents = [...expected.eligible.values()];
  if (agents.every((agent) => reachesMinimum(timelyBid(agent, step, policy), policy) !== "surely")) return true;
  if (decision.refusal?.kind === "no-bid") return true;
  if (decision.ranking?.length === 0 || everyoneBids(view)) return false;
  return undefined;
}
