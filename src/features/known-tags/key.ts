import { type Key, listOf, MOST_VALUES, nameSchema } from "../../contract/key.js";
import { normaliseTag } from "../../scenario/tags.js";

declare module "../../contract/types.js" {
  interface TagKeys {
    known?: string[];
  }
}

const known: Key<"tags.known"> = {
  name: "tags.known",
  schema: listOf(nameSchema, MOST_VALUES)
    .min(1)
    .describe("Tags that the router may treat specially. They are generated too"),
  settle({ tags }) {
    // `tags.values` lists every tag that the router may be sent, so these belong among them.
    if (tags.known && tags.values) tags.values = [...new Set([...tags.values, ...tags.known])];
  },
  conflicts: (tags = []) =>
    tags.map(
      (tag, at) => normaliseTag(tag) === "" && { within: [at], cause: "this tag is blank, so it matches nothing" },
    ),
};

export const keys = [known];
