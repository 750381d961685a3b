import * as z from "zod";
import { celSchema, type Key } from "../../contract/key.js";

export interface Tiers {
  by: string;
  when: "down" | "busy" | "failed" | "retried";
}

declare module "../../contract/types.js" {
  interface TimelineKeys {
    tiers?: Tiers;
  }
}

const tiersKey: Key<"timeline.tiers"> = {
  name: "timeline.tiers",
  schema: z
    .strictObject({
      by: celSchema.describe("CEL that gives the agent's tier. Lower numbers go first"),
      when: z
        .enum(["down", "busy", "failed", "retried"])
        .describe(
          "A later tier is used once the earlier ones are down; or also when they are busy; or once each of their members has failed the step; or for any retry",
        ),
    })
    .describe("Some agents are backups for others"),
  expressions: (tiers) => (tiers ? [{ source: tiers.by, kind: "tier", title: "`tiers.by`", within: ["by"] }] : []),
};

export const keys = [tiersKey];
