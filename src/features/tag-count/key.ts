import * as z from "zod";
import { type Key, mapOf } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TagKeys {
    per_step?: { min: number; max: number };
  }
}

const MOST_TAGS = 32;
const count = z.number().int().min(0).max(MOST_TAGS);

const tagCountKey: Key<"tags.per_step"> = {
  name: "tags.per_step",
  schema: mapOf(
    { min: count.meta({ default: 0 }), max: count.meta({ default: MOST_TAGS }) },
    "How many tags a generated step has",
  ),
  conflicts: (range) => [
    range && range.min > range.max && { cause: `\`min\` is ${range.min}, which is above \`max\`` },
  ],
};

export const keys = [tagCountKey];
