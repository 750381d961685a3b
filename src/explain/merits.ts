import { meritTerms } from "../routers/stages/merit.js";
import type { Candidate, Turn } from "../routers/stages/turn.js";
import type { Weights } from "../scenario/types.js";
import { enforced, type View } from "./passes/pass.js";

export interface Merit {
  agent: string;
  merit: number;
  /** Each weighted term; `cost` is subtracted. Absent for an outside router, and for an agent not vetted yet. */
  terms?: Weights;
  /** Why the merit is not the plain sum of its terms, or where they came from. */
  notes: string[];
}

/** Everyone that a built-in router scored, or the ranking that an outside one reported. */
export function meritsOf(view: View): Merit[] {
  const { inside, decision } = view;
  if (!inside) return (decision.ranking ?? []).map(({ agent, merit }) => ({ agent, merit, notes: [] }));
  return (inside.scored ?? [])
    .toSorted((a, b) => b.merit - a.merit)
    .map((candidate) => itemised(candidate, enforced(view), inside.turn));
}

function itemised({ agent, merit }: Candidate, tags: string[], turn: Turn): Merit {
  const pinned = agent.id === turn.step.preferred_agent ? ["raised by a soft pin"] : [];
  if (agent.provisional) return { agent: agent.id, merit, notes: ["not vetted, so a flat merit", ...pinned] };

  const terms = meritTerms(agent, tags, turn);
  const notes = [...(agent.profile?.provisional ? ["scaled down for a thin history"] : []), ...pinned];
  const sum = terms.success + terms.trust + terms.latency - terms.cost;
  if (notes.length === 0 && Math.abs(merit - sum) > 1e-9) notes.push("not the sum of its terms");
  if (!agent.profile) notes.push("no track record");
  else if (turn.policy.per_capability_merit) {
    const overall = meritTerms(agent, [], turn);
    if (overall.success !== terms.success || overall.trust !== terms.trust) notes.push("from its record on the tag");
  }
  return { agent: agent.id, merit, terms, notes };
}
