import type { Agent } from "../../scenario/types.js";

/** One line to an agent's standard input. docs/reference/probes.md describes each. */
export interface Request {
  ask?: "bid" | "price" | "work";
  /** The step's id. */
  step?: string;
  query?: string;
  /** How long a bid is waited for. */
  within_ms?: number;
}

/** One line on an agent's standard output, for each kind of request. */
export interface Replies {
  bid: { confidence: number; reply_ms: number };
  price: { price: number | null };
  work: { done: true };
}

/** One line from an agent to the witness, with the time on the machine's clock. */
export type Report = { at: number } & ({ up: number } | { heard: Pick<Request, "ask" | "step"> } | { done: true });

/** The witness's answer to `up`: who the agent is. */
export type Identity = Pick<Agent, "id" | "bid" | "prices">;

/** Milliseconds on a clock that every process of this machine shares. */
export function now(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}
