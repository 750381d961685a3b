import type { Contract } from "../../contract/contract.js";
import { compileExpression } from "../../contract/expression.js";
import type { Attempt } from "../../scenario/decision.js";
import type { Agent } from "../../scenario/types.js";
import { shortlist } from "../stages/rank.js";
import type { Candidate } from "../stages/turn.js";
import type { Parts, Request } from "./request.js";
import { covers, declaring, FOLDS, resolve } from "./tags.js";

const TIED_WITHIN = 1e-9;

/** The parts that keep a contract, with its expressions compiled. */
export function partsFor(contract: Contract): Parts {
  const rules = contract.rules.map((rule) => compileExpression(rule.require, contract, "rule"));
  const preferences = contract.prefer.map((source) => compileExpression(source, contract, "number"));
  const fallback = contract.fallback && compileExpression(contract.fallback, contract, "rule");
  return {
    declares: declaring(FOLDS[contract.tags.spelling]),
    covers,
    resolve,
    allows: (agent, { step, loadOf }) => rules.every((rule) => rule.evaluate(agent, step, loadOf(agent))),
    pinned,
    eligible: (tags, request) =>
      request.fleet.filter(
        (agent) => request.parts.covers(agent, tags, request) && request.parts.allows(agent, request),
      ),
    fallback: (request) => request.fleet.filter((agent) => request.parts.allows(agent, request)),
    isFallback: (agent, { step, loadOf }) => !fallback || fallback.evaluate(agent, step, loadOf(agent)),
    scores: (agent, { step, loadOf }) => preferences.map((score) => score.evaluate(agent, step, loadOf(agent))),
    rank,
    bestOfDraw,
    attempts,
  };
}

function pinned(request: Request): Agent | null | undefined {
  const agent = request.contract["hard-pins"] ? request.stages.pin(request) : undefined;
  return agent && (request.parts.allows(agent, request) ? agent : null);
}

/** By merit if the contract has it. Otherwise a soft-pinned agent leads, then the preferences decide, then the ids. */
function rank(agents: Agent[], tags: string[], request: Request): Candidate[] {
  const { contract, step, parts } = request;
  // A market hears every offer, so no shortlist may cut one.
  if (contract.merit && !contract.prices) return shortlist(agents, tags, request);
  const favourite = contract["soft-pins"] ? step.preferred_agent : undefined;
  const ranking = agents
    .map((agent) => ({ agent, merit: 0, scores: [Number(agent.id === favourite), ...parts.scores(agent, request)] }))
    .sort((a, b) => byScores(a.scores, b.scores));
  if (contract.prefer_among === undefined || !ranking[0] || ranking[0].agent.id === favourite) return ranking;
  return [...new Set([parts.bestOfDraw(ranking, request), ...ranking])];
}

function bestOfDraw(ranking: Candidate[], { contract, random }: Request): Candidate {
  const undrawn = [...ranking];
  for (let left = contract.prefer_among ?? 0; left > 0 && undrawn.length > 0; left--)
    undrawn.splice(Math.floor(random() * undrawn.length), 1);
  const others = new Set(undrawn);
  return ranking.find((candidate) => !others.has(candidate)) as Candidate;
}

function byScores(ours: number[], theirs: number[]): number {
  // Equal infinities differ by NaN, which is no gap.
  const gaps = theirs.map((score, at) => score - (ours[at] as number));
  return gaps.find((gap) => Math.abs(gap) > TIED_WITHIN) ?? 0;
}

function attempts(first: Candidate, ranking: Candidate[], request: Request): Attempt[] | undefined {
  const round = request.contract.recovery ? request.stages.recover(first, ranking, request) : undefined;
  const { max_attempts, repeat } = request.contract.retries ?? {};
  if (!round || max_attempts === undefined) return round;
  if (!repeat || round.some(({ accepted }) => accepted)) return round.slice(0, max_attempts);
  const everyone = round.map(({ agent }) => agent);
  const again = round.map((attempt) => ({ ...attempt, carried: everyone }));
  return [...round, ...again].slice(0, max_attempts);
}
