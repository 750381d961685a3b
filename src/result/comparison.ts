import type { Provenance } from "./provenance.js";
import type { Gap } from "./run.js";

/** What `compare` found. */
export interface ComparisonResult extends Provenance {
  kind: "comparison";
  tasks: { name: string; count: number; labels: string; planner?: string };
  scores: Score[];
  curves: Curve[];
  baseline?: BaselineOutcome;
  /** Requests on which a router crashed, hung or answered badly, if any did. `caveats` says which. */
  failures?: number;
  /** Requests that an adapter could not play, by its reason. They are in no score. */
  unplayable?: Record<string, number>;
  /** Why it is inconclusive, if it is. */
  gaps?: Gap[];
  /** The caveats that say why it fails, if it does. They come first in `caveats` too. */
  reasons?: string[];
  /** What a reader must know to take the figures for what they are. Every report shows them. */
  caveats: string[];
}

/** One router, on one roster, with one source of tags. Tied wins are shared, so counts may be fractions. */
export interface Score {
  /** Unique in a result, and stable across runs. */
  id: string;
  label: string;
  router: string;
  roster: string;
  /** `gold` tags are a perfect planner: a ceiling, never a result. */
  tags: "none" | "planner" | "gold";
  accuracy: number;
  /** 95% Wilson interval. */
  interval: [low: number, high: number];
  misroutes: number;
  refusals: number;
  ties: number;
  /** Means a task; absent where the router does not report what they need. */
  candidates?: number;
  boots?: number;
  wasted_boots?: number;
  bid_spread?: number;
  /** Median, measured with real processes on request. */
  live_selection_ms?: number;
  /** `chosen` is null for a refusal. */
  confusion: { gold: string; chosen: string | null; tasks: number }[];
  /** The share of each agent's tasks that went to wrong agents in ties too wide for `confusion` to name them. */
  wide_ties?: { gold: string; tasks: number }[];
}

/** Accuracy as one kind of error is mixed into gold tags. */
export interface Curve {
  error: "misspelt" | "synonym" | "vague" | "dropped" | "wrong";
  router: string;
  roster: string;
  /** `rate` runs from 0 to 1. */
  points: { rate: number; accuracy: number }[];
  /** The auction's score that the curve is held against, and the rate at which it falls below; null if never. */
  auction?: { score: string; accuracy: number; crosses_at: number | null };
}

export interface BaselineOutcome {
  path: string;
  status: "same" | "better" | "worse" | "explained" | "other-inputs" | "frozen";
  reason?: string;
  moved: { score: string; task: number; query: string; before: number; now: number }[];
}
