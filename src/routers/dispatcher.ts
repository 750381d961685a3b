import type { Decision, Router } from "../scenario/decision.js";
import { byBytes } from "../scenario/order.js";
import { shortlist } from "./stages/rank.js";
import { asRanking, type Candidate, type Stages, type Turn } from "./stages/turn.js";
import { turnsOf } from "./turns.js";

/** The order in which stages run. Every dispatcher here is this, with its own stages. */
export function dispatcher(stages: Stages): Router {
  return (scenario) => turnsOf(scenario, stages).map(dispatch);
}

function dispatch(turn: Turn): Decision {
  const { step, stages } = turn;
  const pinned = stages.pin(turn);
  if (pinned === null) return { agent: null, refusal: { kind: "pin-unavailable" }, boots: [] };
  if (pinned) return award([{ agent: pinned, merit: 1 }], turn);
  if (step.required_capabilities.length === 0) return admit([], turn);

  const resolution = stages.resolve(turn);
  if (resolution.tier === "unsatisfiable") {
    const { tier, missing } = resolution;
    const vocabulary = [...turn.vocabulary.values()].sort(byBytes);
    return { agent: null, refusal: { kind: "unmatched-capability", missing, vocabulary }, tier, boots: [] };
  }
  const decision = admit(resolution.tags, turn);
  decision.tier = resolution.tier;
  decision.resolved = resolution.tags;
  return decision;
}

function admit(tags: string[], turn: Turn): Decision {
  const eligible = turn.stages.gate(tags, turn);
  const decision = award(shortlist(eligible, tags, turn), turn);
  decision.eligible = eligible.map((agent) => agent.id);
  return decision;
}

function award(candidates: Candidate[], turn: Turn): Decision {
  const { stages } = turn;
  const ranking = asRanking(candidates);
  const pick = stages.select(candidates, turn);
  if (!pick) return { agent: null, refusal: { kind: "no-candidate" }, ranking, boots: [] };

  const { chosen, reason } = pick;
  const attempts = stages.recover(chosen, candidates, turn);
  if (!attempts) return { agent: chosen.agent.id, ranking, reason, boots: stages.boot([chosen.agent.id], turn) };

  const boots = stages.boot(
    attempts.map((attempt) => attempt.agent),
    turn,
  );
  const agent = attempts.find((attempt) => attempt.accepted)?.agent;
  return agent === undefined
    ? { agent: null, refusal: { kind: "exhausted" }, ranking, reason, boots, attempts }
    : { agent, ranking, reason, boots, attempts };
}
