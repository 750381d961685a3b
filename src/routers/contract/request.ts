import type { Contract } from "../../contract/contract.js";
import type { Attempt } from "../../scenario/decision.js";
import type { Agent } from "../../scenario/types.js";
import type { Candidate, Resolution, Turn } from "../stages/turn.js";

/** One step being routed under a contract. */
export interface Request extends Turn {
  contract: Contract;
  /** A part calls another through here, so that replacing one takes effect everywhere. */
  parts: Parts;
  /** How many steps the agent is running. */
  loadOf(agent: Agent): number;
}

/** What a contract adds to the dispatcher's stages, cut where a fault may differ from it. */
export interface Parts {
  declares(agent: Agent, tag: string): boolean;
  covers(agent: Agent, tags: string[], request: Request): boolean;
  resolve(request: Request): Resolution;
  /** Whether every rule lets the agent have the step. */
  allows(agent: Agent, request: Request): boolean;
  /** The hard-pinned agent; null if it cannot be had; undefined if the step has no hard pin. */
  pinned(request: Request): Agent | null | undefined;
  eligible(tags: string[], request: Request): Agent[];
  /** Who may take a step for which the contract leaves the choice free. */
  fallback(request: Request): Agent[];
  /** Whether the contract's `fallback`, if it has one, is true of the agent. */
  isFallback(agent: Agent, request: Request): boolean;
  /** The agent's value for each of the contract's preferences. */
  scores(agent: Agent, request: Request): number[];
  /** The candidates among these agents, best first. */
  rank(agents: Agent[], tags: string[], request: Request): Candidate[];
  /** Under `prefer_among`: the winner of a random draw among these candidates, which come best first. */
  bestOfDraw(ranking: Candidate[], request: Request): Candidate;
  /** Who tries the step, in order; undefined if results are not checked. */
  attempts(first: Candidate, ranking: Candidate[], request: Request): Attempt[] | undefined;
}
