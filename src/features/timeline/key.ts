import * as z from "zod";
import { doesNotCombine, type Key } from "../../contract/key.js";
import { EVENT_TYPES } from "../../scenario/event-table.js";

declare module "../../contract/types.js" {
  interface Keys {
    timeline?: TimelineKeys;
  }
}

/** The keys inside this map are declared one by one, here and by other features. */
const timeline: Key<"timeline"> = {
  name: "timeline",
  schema: z.object({}).describe("The router is long-lived, and is sent events"),
  conflicts: (timeline, { recovery, bids, prices }) => [
    timeline && doesNotCombine("A timeline", { recovery, auction: bids, market: prices }),
  ],
};

const events: Key<"timeline.events"> = {
  name: "timeline.events",
  schema: z
    .array(z.enum(EVENT_TYPES))
    .meta({ description: "The events to generate, beside submit and finish", default: [] }),
};

export const keys = [timeline, events];
