import type { Contract } from "../../contract/contract.js";
import type { Decision, Refusal, Router } from "../../scenario/decision.js";
import type { Agent } from "../../scenario/types.js";
import { asRanking } from "../stages/turn.js";
import { turnsOf } from "../turns.js";
import { type Admitted, admit, stagesFor } from "./admit.js";
import { pick, type Standing } from "./pick.js";
import type { Parts, Request } from "./request.js";

/** Keeps a contract that has no timeline. Nothing ends, so an agent's load is the steps that it has been given. */
export function contractRouter(contract: Contract, parts: Parts): Router {
  const stages = stagesFor(contract);
  return (scenario) => {
    const given = new Map<string | null, number>();
    const loadOf = ({ id }: Agent): number => given.get(id) ?? 0;
    return turnsOf(scenario, stages).map((turn) => {
      const decision = decide({ ...turn, contract, parts, loadOf });
      given.set(decision.agent, (given.get(decision.agent) ?? 0) + 1);
      return decision;
    });
  };
}

function decide(request: Request): Decision {
  const { contract, step, parts } = request;
  const admission = admit(request);
  const { by, agents, tags, resolution } = admission;
  if (by !== "tags") {
    const order = agents.map((agent) => ({ agent, merit: 1 }));
    const isSale = by === "fallback" && (contract.bids || contract.prices);
    return award(isSale ? pick(order, request) : { order }, admission, request);
  }

  const ranking = parts.rank(agents, tags, request);
  const decision = award(pick(ranking, request), admission, request);
  decision.eligible = agents.map(({ id }) => id);
  if (contract.merit && !contract.prices) decision.ranking = asRanking(ranking);
  if ((contract.aliases || contract.generalists) && step.required_capabilities.length > 0) {
    decision.tier = resolution?.tier;
  }
  return decision;
}

function award({ order, reason }: Standing, admission: Admitted, request: Request): Decision {
  const [first] = order;
  if (!first) return { agent: null, refusal: refusalOf(admission, request), boots: [] };
  const attempts = request.parts.attempts(first, order, request);
  const tried = attempts ? [...new Set(attempts.map(({ agent }) => agent))] : [first.agent.id];
  const boots = request.contract.prices ? [] : request.stages.boot(tried, request);
  const agent = attempts ? (attempts.find(({ accepted }) => accepted)?.agent ?? null) : first.agent.id;
  return {
    agent,
    ...(agent === null && { refusal: { kind: "exhausted" } }),
    ...(reason && { reason }),
    ...(attempts && { attempts }),
    boots,
  };
}

function refusalOf({ by, agents, resolution }: Admitted, { contract }: Request): Refusal {
  if (by === "pin") return { kind: "pin-unavailable" };
  if (contract.prices) return { kind: "no-offer" };
  if (resolution?.tier === "unsatisfiable") return { kind: "unmatched-capability", missing: resolution.missing };
  return { kind: contract.bids && agents.length > 0 ? "no-bid" : "no-candidate" };
}
