import * as z from "zod";
import { choice, doesNotCombine, type Key, listOf, MOST_VALUES, nameSchema } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Keys {
    tags: TagKeys;
  }
  interface TagKeys {
    match: "all" | "any";
    values?: string[];
  }
}

/** The keys inside this map are declared one by one, here and by other features. */
const tags: Key<"tags"> = {
  name: "tags",
  schema: z.object({}).meta({ description: "How tags are matched and generated", default: {} }),
};

const match: Key<"tags.match"> = {
  name: "tags.match",
  schema: choice(["all", "any"], "Whether an agent needs all of a step's tags, or one of them"),
  conflicts: (match, { aliases, generalists }) => [
    match === "any" && doesNotCombine("`match: any`", { aliases, generalists }),
  ],
};

const values: Key<"tags.values"> = {
  name: "tags.values",
  schema: listOf(nameSchema, MOST_VALUES).min(1).describe("Tags are drawn from these, and from near misses of them"),
  settle({ tags }) {
    tags.values &&= [...new Set(tags.values)];
  },
};

export const keys = [tags, match, values];
