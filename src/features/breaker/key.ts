import * as z from "zod";
import { choice, type Key, mapOf, milliseconds } from "../../contract/key.js";
import { graceSchema } from "../health/grace.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    breaker?: { failures: number; cooldown_ms: number; grace_ms: number; counts: "in-a-row" | "window" };
  }
}

const breakerKey: Key<"timeline.breaker"> = {
  name: "timeline.breaker",
  schema: mapOf(
    {
      failures: z.number().int().min(1).max(100).meta({ description: "The failures that open it", default: 3 }),
      cooldown_ms: milliseconds.min(1).meta({ description: "How long it stays open", default: 60_000 }),
      grace_ms: graceSchema,
      counts: choice(["in-a-row", "window"], "window: it goes by a rate, or by a period of time"),
    },
    "An agent whose steps keep failing gets none for a while",
  ),
  brings: (breaker) => (breaker ? ["fail", "wait"] : []),
};

export const keys = [breakerKey];
