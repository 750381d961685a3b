import * as z from "zod";
import { celSchema, type Key, milliseconds } from "../../contract/key.js";

export interface Rate {
  limit: string;
  per_ms: number;
  window: "sliding" | "any";
}

declare module "../../contract/types.js" {
  interface TimelineKeys {
    rate?: Rate;
  }
}

const rateKey: Key<"timeline.rate"> = {
  name: "timeline.rate",
  schema: z
    .strictObject({
      limit: celSchema.describe("CEL over `agent`: the most steps that it gets in `per_ms`, or null for no limit"),
      per_ms: milliseconds.min(1).describe("The length of the window"),
      window: z.enum(["sliding", "any"]).describe("any: fixed windows, or a token bucket that starts full"),
    })
    .describe("An agent gets only so many steps in a span of time"),
  brings: (rate) => (rate ? ["wait"] : []),
  expressions: (rate) =>
    rate ? [{ source: rate.limit, kind: "limit", title: "`rate.limit`", within: ["limit"] }] : [],
};

export const keys = [rateKey];
