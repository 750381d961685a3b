import { celSchema, doesNotCombine, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Keys {
    fallback?: string;
  }
}

const fallback: Key<"fallback"> = {
  name: "fallback",
  schema: celSchema.describe("CEL over `agent` and `step`: who gets a step that nobody is eligible for"),
  conflicts: (source, { uncovered }) => [
    source !== undefined && doesNotCombine("`fallback`", { "uncovered: free": uncovered === "free" }),
  ],
  expressions: (source) => (source === undefined ? [] : [{ source, kind: "rule", title: "the fallback" }]),
};

export const keys = [fallback];
