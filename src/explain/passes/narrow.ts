import { SIMILARITY_THRESHOLD } from "../../routers/stages/filter.js";
import { own } from "../../scenario/records.js";
import type { Agent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { counted, figure } from "../../wording/numbers.js";
import type { Pass, View } from "./pass.js";

export function filter({ step, decision, inside }: View): Pass | undefined {
  if (!inside?.scored) return undefined;
  const kept = inside.scored.map(({ agent }) => agent.id);
  const dropped = (decision.eligible?.length ?? 0) - kept.length;
  const { similarity, query } = step;
  const isDistant = ({ id }: Agent): boolean => !!similarity && (own(similarity, id) ?? 0) < SIMILARITY_THRESHOLD;

  const summary = (): string => {
    if (dropped < 0) return `it let in ${counted(-dropped, "agent")} that had not passed the gate`;
    if (dropped > 0) return `it dropped ${counted(dropped, "agent")}${kept.length === 0 ? ", leaving nobody" : ""}`;
    if (!similarity || query === "")
      return `nothing to filter on: the step has no ${similarity ? "query" : "similarity"}`;
    const spared = kept.length > 0 && inside.scored?.every(({ agent }) => isDistant(agent));
    return spared ? `nobody reaches a similarity of ${SIMILARITY_THRESHOLD}, and all stay` : "it dropped nobody";
  };
  const reason = (agent: Agent): string =>
    isDistant(agent)
      ? `similarity below ${SIMILARITY_THRESHOLD}`
      : "dropped by the filter, though not for low similarity";
  return { stage: "filter", summary: summary(), sieve: { kept, reason } };
}

export function rank({ decision, inside }: View): Pass | undefined {
  const { ranking } = decision;
  // A hard pin reports a ranking, but nothing was scored.
  if (!ranking || (inside && !inside.scored)) return undefined;
  const [top] = ranking;
  const scored = inside?.scored?.length ?? ranking.length;
  const cut = scored > ranking.length ? `; ${figure(ranking.length)} of ${figure(scored)} make the shortlist` : "";
  const reason = inside ? `outside the shortlist of ${figure(ranking.length)}` : "not in the router's ranking";
  return {
    stage: "merit",
    summary: top ? `${named(top.agent)} leads at ${figure(top.merit)}${cut}` : "nobody to rank",
    sieve: {
      kept: ranking.map(({ agent }) => agent),
      reason: () => reason,
    },
  };
}
