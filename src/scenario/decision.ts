import type { Transcript } from "./handoffs/transcript.js";
import type { Scenario } from "./types.js";

export const TIERS = ["exact", "alias", "generalist", "unsatisfiable"] as const;
export const REFUSALS = [
  "unmatched-capability",
  "no-candidate",
  "pin-unavailable",
  "no-bid",
  "exhausted",
  "no-offer",
] as const;
export const REASONS = [
  "sole-candidate",
  "argmax-merit",
  "cheapest-competent",
  "exploration",
  "highest-bid",
  "lowest-price",
] as const;
export const REJECTIONS = ["unavailable", "missing-skill", "over-budget"] as const;

export type Tier = (typeof TIERS)[number];
export type Reason = (typeof REASONS)[number];
export type Rejection = (typeof REJECTIONS)[number];

export interface Refusal {
  kind: (typeof REFUSALS)[number];
  missing?: string[];
  vocabulary?: string[];
}

export interface Ranked {
  agent: string;
  merit: number;
}

export interface Attempt {
  agent: string;
  accepted: boolean;
  carried: string[];
}

export interface Bid {
  agent: string;
  confidence: number;
}

export interface Offer {
  agent: string;
  price: number;
  rejected: Rejection[];
}

/** A router's answer for one step. All but `agent` is optional, and is judged if it is there. */
export interface Decision {
  agent: string | null;
  /** In a timeline: the step's id, and the index of the event after which the router decided. */
  step?: string;
  event?: number;
  refusal?: Refusal;
  tier?: Tier;
  resolved?: string[];
  eligible?: string[];
  ranking?: Ranked[];
  reason?: Reason;
  boots?: string[];
  attempts?: Attempt[];
  bids?: Bid[];
  offers?: Offer[];
}

/** One decision a step, in step order. In a timeline: each decision, in the order made. */
export type Router = (scenario: Scenario) => Decision[];

/** Why a target gave no decisions. `log` holds its last lines of output. */
export interface Outage {
  kind: "crash" | "timeout" | "error" | "protocol";
  message: string;
  log?: string[];
}

/**
 * What came back for one request. The decisions are unchecked until `well-formed` has seen them. A target that is watched
 * tells no decisions, and has a `transcript` of what the stand-in model saw.
 */
export type Answer =
  | { decisions: unknown; transcript?: Transcript; fromSecondProcess?: true }
  | { outage: Outage }
  | { unplayable: string };
