import * as z from "zod";
import { celSchema, doesNotCombine, type Key, listOf } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Keys {
    prefer: string[];
    prefer_among?: number;
  }
}

const MOST_PREFERENCES = 20;

const preferKey: Key<"prefer"> = {
  name: "prefer",
  schema: z.union([listOf(celSchema, MOST_PREFERENCES), celSchema.transform((only) => [only])]).meta({
    description: "CEL that gives numbers. The highest wins, and each breaks the ties of the one before",
    default: [],
  }),
  conflicts: (prefer, { merit, bids, prices }) => [
    prefer.length > 0 && doesNotCombine("`prefer`", { merit, auction: bids, market: prices }),
  ],
  expressions: (prefer) =>
    prefer.map((source, at) => ({ source, kind: "number", title: `the preference \`${source}\``, within: [at] })),
};

const amongKey: Key<"prefer_among"> = {
  name: "prefer_among",
  schema: z
    .number()
    .int()
    .min(2)
    .describe("The router draws this many different agents at random, and `prefer` picks among them"),
  conflicts: (among, { prefer }) => [
    among !== undefined && prefer.length === 0 && { cause: "`prefer_among` needs `prefer`, which says who is better" },
  ],
};

export const keys = [preferKey, amongKey];
