import { leaders, type Scored } from "../../judge/candidates.js";
import type { Cause } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import type { Agent } from "../../scenario/types.js";
import { named, oneOf } from "../../wording/names.js";
import { competent, selectionOf } from "../merit/selection.js";

export const cheapestCompetent: Invariant = {
  id: "cheapest-competent",
  part: "choice",
  summary:
    "A cheap, checked step, and no other, goes to the cheapest candidate at the merit floor that has a recorded cost or a measured latency.",
  details:
    "Costs are compared with costs, and latencies among agents that record no cost. A cost against a latency is not judged. A merit within 1e-9 of the floor may count as either side. With one candidate, an explored pick, or no figure at the floor, the rule does not apply.",
  needs: "cheapest",
  picksWinner: true,
  unlock: "a cheap, checked step with several candidates; with exploration on, the `reason` field",
  judge(view) {
    const selection = selectionOf(view);
    if (!selection || view.contract.bids || view.contract.prices) return notJudged;
    const { candidates, first, reason, thrifty, mayBeExplored } = selection;
    const winner = candidates.possible.find(({ agent }) => agent.id === first)?.agent;
    if (!winner || mayBeExplored) return notJudged;

    const floor = view.scenario.policy.merit_floor;
    const allowed = thrifty ? competent(candidates.possible, floor, candidates.tie) : [];
    const rivals = thrifty ? competent(candidates.certain, floor, -candidates.tie) : [];
    const claimed = reason === "cheapest-competent";
    const top = leaders(candidates.possible, candidates.tie);
    const isTop = top.includes(winner.id);
    if (allowed.length === 0) {
      if (!claimed) return notJudged;
      const why = thrifty ? "no candidate at the floor has a figure" : "there is no cheap, checked choice to make";
      return fails(
        isTop ? "wrong-reason" : "wrong-winner",
        `went to ${named(winner.id)} as the cheapest, though ${why}`,
        `go by merit to ${oneOf(top)}`,
      );
    }
    const lawful = allowed
      .filter(({ agent }) => !rivals.some((rival) => undercuts(rival, agent)))
      .map(({ agent }) => agent.id);
    // If rounding could leave no candidate at the merit floor, the router may fall back on the best by merit.
    const isRight = (id: string): boolean =>
      lawful.includes(id) || (rivals.length === 0 && !claimed && top.includes(id));
    const right = candidates.possible.every(({ agent }) => isRight(agent.id)) ? notJudged : holds;
    if (rivals.length === 0 && !claimed && isTop) return right;
    if (!isRight(winner.id)) {
      const flaw = allowed.some(({ agent }) => agent === winner)
        ? "is not the cheapest"
        : "is below the floor or has no figure";
      return fails(
        "wrong-winner",
        `is cheap and checked, and went to ${named(winner.id)}, which ${flaw}`,
        `go to ${oneOf(lawful)}`,
      );
    }
    if (reason === undefined) return right;
    return claimed ? holds : fails("wrong-reason", `gave the reason ${reason}`, "give cheapest-competent");
  },
};

export const cheapestCause: Cause = {
  invariant: cheapestCompetent.id,
  order: 80,
  parts: ["choice"],
  finding: "With cheapest-competent selection off, it is routed correctly.",
  remove: ({ scenario }, symptom) =>
    symptom === "wrong-winner" && scenario.policy.cheap_energy_max > 0
      ? { ...scenario, policy: { ...scenario.policy, cheap_energy_max: 0 } }
      : undefined,
};

function undercuts({ agent: rival }: Scored, agent: Agent): boolean {
  const cost = ({ profile }: Agent): number => profile?.avg_cost_per_task ?? 0;
  const latency = ({ profile }: Agent): number => profile?.latency_ms ?? 0;
  if (cost(agent) > 0) return cost(rival) > 0 && cost(rival) < cost(agent);
  return cost(rival) === 0 && latency(rival) < latency(agent);
}
