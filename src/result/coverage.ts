import * as z from "zod";
import { CAUSES } from "../explain/service/cause.js";
import { writtenContractSchema } from "../features/contract-schema.js";
import { count, gap, provenance, text, texts } from "./provenance.js";

/** A step that is dead or falls back. The fields after `step` are those of a `Cause`. */
const unserved = z.object({
  plan: text,
  /** Null where the plan cannot be read. `message` then says why. */
  step: text.nullable(),
  cause: z.enum(CAUSES),
  tags: texts,
  agents: texts.optional(),
  rules: texts.optional(),
  message: text.optional(),
});
export type Unserved = z.infer<typeof unserved>;

/** One change, with the number of plans that it alone would make served. */
const fix = z.union([
  z.object({ alias: z.object({ from: text, to: text }), plans: count }),
  z.object({ add: z.object({ agent: text, tag: text }), plans: count }),
]);
export type Fix = z.infer<typeof fix>;

const dependence = z.object({ agent: text, plans: count });
export type Dependence = z.infer<typeof dependence>;

/** A tag that some plan asks for, after aliases. */
const tagUse = z.object({
  tag: text,
  plans: count,
  /** The routable agents that declare it. */
  agents: texts,
  /** Served plans in which only this agent can take a step with this tag. */
  only: z.array(dependence),
});
export type TagUse = z.infer<typeof tagUse>;

/** Plans by their fate. One is `undecided` if a rule fails on one of its steps, and no other step is dead. */
const planCounts = z.object({ served: count, fallback: count, dead: count, undecided: count });
export type PlanCounts = z.infer<typeof planCounts>;

/** What `coverage` found. */
export const coverageResultSchema = provenance.extend({
  kind: z.literal("coverage"),
  contract: writtenContractSchema,
  /** The paths that were given as the fleet. */
  fleet: texts,
  agents: count,
  plans: count,
  steps: count,
  untagged_steps: count,
  counts: planCounts,
  dead: z.array(unserved),
  fallbacks: z.array(unserved),
  critical: z.array(dependence),
  fixes: z.array(fix),
  unused_agents: texts,
  unused_tags: texts,
  tags: z.array(tagUse),
  /** With `--against-fleet` or `--against-rev`: the earlier fleet, and how the same plans fared on it. */
  against: z.object({ name: text, commit: text.optional(), counts: planCounts }).optional(),
  lost: texts.optional(),
  gained: texts.optional(),
  /** Why it is inconclusive, unless it fails. */
  gaps: z.array(gap),
  warnings: texts,
});
export type CoverageResult = z.infer<typeof coverageResultSchema>;
