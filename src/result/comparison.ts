import * as z from "zod";
import { count, counts, figure, gap, provenance, text, texts } from "./provenance.js";

/** One router, on one roster, with one source of tags. Tied wins are shared, so counts may be fractions. */
const score = z.object({
  /** Unique in a result, and stable across runs. */
  id: text,
  label: text,
  router: text,
  roster: text,
  /** `gold` tags are a perfect planner: a ceiling, never a result. */
  tags: z.enum(["none", "planner", "gold"]),
  accuracy: figure,
  /** 95% Wilson interval. */
  interval: z.tuple([figure, figure]),
  misroutes: figure,
  refusals: figure,
  ties: figure,
  /** Means a task; absent where the router does not report what they need. */
  candidates: figure.optional(),
  boots: figure.optional(),
  wasted_boots: figure.optional(),
  bid_spread: figure.optional(),
  /** Median, measured with real processes on request. */
  live_selection_ms: figure.optional(),
  /** `chosen` is null for a refusal. */
  confusion: z.array(z.object({ gold: text, chosen: text.nullable(), tasks: figure })),
  /** The share of each agent's tasks that went to wrong agents in ties too wide for `confusion` to name them. */
  wide_ties: z.array(z.object({ gold: text, tasks: figure })).optional(),
});
export type Score = z.infer<typeof score>;

/** Accuracy as one kind of error is mixed into gold tags. */
const curve = z.object({
  error: z.enum(["misspelt", "synonym", "vague", "dropped", "wrong"]),
  router: text,
  roster: text,
  /** `rate` runs from 0 to 1. */
  points: z.array(z.object({ rate: figure, accuracy: figure })),
  /** The auction's score that the curve is held against, and the rate at which it falls below; null if never. */
  auction: z.object({ score: text, accuracy: figure, crosses_at: figure.nullable() }).optional(),
});
export type Curve = z.infer<typeof curve>;

const baselineOutcome = z.object({
  path: text,
  status: z.enum(["same", "better", "worse", "explained", "other-inputs", "frozen"]),
  reason: text.optional(),
  moved: z.array(z.object({ score: text, task: count, query: text, before: figure, now: figure })),
});
export type BaselineOutcome = z.infer<typeof baselineOutcome>;

/** What `compare` found. */
export const comparisonResultSchema = provenance.extend({
  kind: z.literal("comparison"),
  tasks: z.object({ name: text, count, labels: text, planner: text.optional() }),
  scores: z.array(score),
  curves: z.array(curve),
  baseline: baselineOutcome.optional(),
  /** Requests on which a router crashed, hung or answered badly, if any did. `caveats` says which. */
  failures: count.optional(),
  /** Requests that an adapter could not play, by its reason. They are in no score. */
  unplayable: counts.optional(),
  /** Why it is inconclusive, if it is. */
  gaps: z.array(gap).optional(),
  /** The caveats that say why it fails, if it does. They come first in `caveats` too. */
  reasons: texts.optional(),
  /** What a reader must know to take the figures for what they are. Every report shows them. */
  caveats: texts,
});
export type ComparisonResult = z.infer<typeof comparisonResultSchema>;
