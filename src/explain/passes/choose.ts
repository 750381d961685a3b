import type { StepView } from "../../judge/view.js";
import type { Reason } from "../../scenario/decision.js";
import type { Agent } from "../../scenario/types.js";
import { firstFew, named } from "../../wording/names.js";
import { exact, figure } from "../../wording/numbers.js";
import { whyShutOut } from "./admit.js";
import { type Pass, triedBy, type View } from "./pass.js";

const GROUNDS: Record<Reason, string> = {
  "sole-candidate": "the only candidate",
  "argmax-merit": "on merit",
  "cheapest-competent": "as the cheapest competent agent for a cheap, checked step",
  exploration: "at random, to explore",
  "highest-bid": "for the highest bid",
  "lowest-price": "for the lowest eligible price",
};

export function select(view: View): Pass {
  const { agent: winner, reason, eligible, ranking } = view.decision;
  const tried = triedBy(view.decision);
  const [first, ...retries] = tried;

  const unexplained = (agent: Agent): string => {
    const gap = eligible || ranking ? undefined : whyShutOut(agent, view);
    const why =
      gap ??
      view.judged?.suite.invariants.map(({ whyBeaten }) => whyBeaten?.(agent, view.judged as StepView)).find(Boolean);
    if (why) return why;
    return winner === null && first !== undefined ? "never tried" : "not chosen, and the router does not say why";
  };
  // The router's reason is for its first choice. After a rejection, it goes down its ranking.
  const compared = winner === null ? undefined : comparison(view, winner, winner === first ? reason : undefined);
  const then = retries.length > 0 ? `; then ${firstFew(retries, 3)}` : "";
  return {
    stage: "select",
    summary: first === undefined ? "nobody" : `${named(first)}${reason ? `, ${GROUNDS[reason]}` : ""}${then}`,
    sieve: { kept: tried, reason: (agent) => compared?.(agent) ?? unexplained(agent) },
  };
}

/** Why an agent lost to the chosen one, on the ground that the router gave. */
function comparison(
  { decision, agents, policy }: View,
  chosen: string,
  reason?: Reason,
): (loser: Agent) => string | undefined {
  const { ranking = [], bids = [], offers = [] } = decision;
  const merits = new Map(ranking.map(({ agent, merit }) => [agent, merit]));
  const winner = named(chosen);
  // The figures are signed so that more is better.
  const by = (figures: Map<string, number>, worse: string, tied: string) => (loser: Agent) => {
    const lead = (figures.get(chosen) ?? Number.NaN) - (figures.get(loser.id) ?? Number.NaN);
    if (Number.isNaN(lead)) return undefined;
    if (lead < 0) return `passed over, though ahead of ${winner}`;
    return lead > 0 ? `${worse} than ${winner}` : `${tied} ${winner}, which won the tie`;
  };

  if (reason === "exploration") return () => "not drawn by exploration";
  if (bids.length > 0)
    return by(new Map(bids.map((bid) => [bid.agent, bid.confidence])), "bid less", "bid the same as");
  if (offers.length > 0) {
    return by(new Map(offers.map((offer) => [offer.agent, -offer.price])), "asked more", "asked the same as");
  }
  // The router went by price and reports no offers, so its merits are not why anybody lost.
  if (reason === "lowest-price") return () => undefined;
  if (reason !== "cheapest-competent") return by(merits, "lower merit", "the same merit as");
  const best = agents.find(({ id }) => id === chosen);
  return (loser) =>
    (merits.get(loser.id) ?? policy.merit_floor) < policy.merit_floor
      ? `merit below the floor of ${exact(policy.merit_floor)}`
      : `${outlay(loser)}, against ${outlay(best)} for ${winner}`;
}

function outlay(agent: Agent | undefined): string {
  const { avg_cost_per_task: cost = 0, latency_ms: latency = 0 } = agent?.profile ?? {};
  if (cost > 0) return `a cost of ${exact(cost)}`;
  return latency > 0 ? `a latency of ${exact(latency)} ms and no cost` : "no cost or latency on record";
}

export function recover({ decision: { attempts, agent } }: View): Pass | undefined {
  if (!attempts) return undefined;
  const rejected = attempts.filter(({ accepted }) => !accepted).map((attempt) => attempt.agent);
  const ending = agent === null ? "no result was accepted" : `the result of ${named(agent)} was accepted`;
  return {
    stage: "recover",
    summary: rejected.length > 0 ? `the checker rejected ${firstFew(rejected)}; ${ending}` : ending,
    sieve: {
      kept: agent === null ? [] : [agent],
      reason: ({ id }) =>
        rejected.includes(id) ? "the checker rejected its result" : "its accepted result was not used",
    },
  };
}

export function boot({ decision: { boots, agent } }: View): Pass | undefined {
  if (!boots) return undefined;
  const idle = boots.filter((id) => id !== agent).length;
  const summary =
    boots.length === 0
      ? "nothing was started"
      : `started ${firstFew(boots)}${idle > 0 ? `, ${figure(idle)} of them in vain` : ""}`;
  return { stage: "boot", summary };
}
