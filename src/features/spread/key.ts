import { celSchema, doesNotCombine, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    spread?: string;
  }
}

const spreadKey: Key<"timeline.spread"> = {
  name: "timeline.spread",
  schema: celSchema.describe('CEL over `agent`: its share of the steps. "1" is an even spread'),
  conflicts: (spread, { prefer, merit, timeline }) => [
    spread !== undefined &&
      doesNotCombine("`spread`", { prefer: prefer.length > 0, merit, sessions: timeline?.sessions !== "none" }),
  ],
  expressions: (source) => (source === undefined ? [] : [{ source, kind: "weight", title: "`spread`" }]),
};

export const keys = [spreadKey];
