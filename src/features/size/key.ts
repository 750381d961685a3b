import { celSchema, doesNotCombine, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    size?: string;
  }
}

const sizeKey: Key<"timeline.size"> = {
  name: "timeline.size",
  schema: celSchema.describe("CEL over `step`: how many slots it takes"),
  conflicts: (size, { timeline }) => [
    size !== undefined &&
      doesNotCombine("`size`", { "slots: false": !timeline?.slots, spread: timeline?.spread !== undefined }),
  ],
  expressions: (source) => (source === undefined ? [] : [{ source, kind: "size", title: "`size`" }]),
};

export const keys = [sizeKey];
