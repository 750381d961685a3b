import { own } from "../../scenario/records.js";
import type { Agent } from "../../scenario/types.js";
import type { Turn } from "./turn.js";

export const SIMILARITY_THRESHOLD = 0.2;

/** Similarity narrows a tagged step's eligible agents, but never to nobody. */
export function filter(eligible: Agent[], turn: Turn): Agent[] {
  const kept = keepSimilar(eligible, turn);
  return kept.length === 0 && turn.step.required_capabilities.length > 0 ? eligible : kept;
}

export function keepSimilar(eligible: Agent[], { step }: Turn): Agent[] {
  const { similarity } = step;
  if (!similarity || step.query === "") return eligible;
  return eligible.filter(
    ({ id, provisional }) =>
      provisional || id === step.preferred_agent || (own(similarity, id) ?? 0) >= SIMILARITY_THRESHOLD,
  );
}
