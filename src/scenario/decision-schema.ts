// zod is imported as a namespace, so that the HTML page bundles only the parts of it that are used.
import * as z from "zod";
import { type Decision, REASONS, REFUSALS, REJECTIONS, TIERS } from "./decision.js";

const names = z.array(z.string());
const agent = z.string();

/** Unknown fields are ignored, so that a router may add its own. */
export const decisionSchema: z.ZodType<Decision> = z.object({
  agent: agent.nullable(),
  // A bad `step` or `event` is dropped here and not refused, since outside timelines a router may use those names for
  // fields of its own.
  step: z.string().optional().catch(undefined),
  event: z.number().int().min(0).optional().catch(undefined),
  refusal: z.object({ kind: z.enum(REFUSALS), missing: names.optional(), vocabulary: names.optional() }).optional(),
  tier: z.enum(TIERS).optional(),
  resolved: names.optional(),
  eligible: names.optional(),
  ranking: z.array(z.object({ agent, merit: z.number() })).optional(),
  reason: z.enum(REASONS).optional(),
  boots: names.optional(),
  attempts: z.array(z.object({ agent, accepted: z.boolean(), carried: names })).optional(),
  bids: z.array(z.object({ agent, confidence: z.number() })).optional(),
  offers: z.array(z.object({ agent, price: z.number(), rejected: z.array(z.enum(REJECTIONS)) })).optional(),
});
