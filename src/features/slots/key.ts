import * as z from "zod";
import { type Key, listOf, MOST_VALUES } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    slots: boolean | number[];
  }
}

const slotsKey: Key<"timeline.slots"> = {
  name: "timeline.slots",
  schema: z.union([z.boolean(), listOf(z.number().int().min(0), MOST_VALUES).min(1)]).meta({
    description: "Agents run a limited number of steps at once. A list gives the numbers to draw from",
    default: false,
  }),
};

export const keys = [slotsKey];
