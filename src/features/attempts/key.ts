import * as z from "zod";
import { type Key, mapOf } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    attempts?: { max?: number; owed: boolean; elsewhere: boolean; final: boolean };
  }
}

const off = (description: string): z.ZodBoolean => z.boolean().meta({ description, default: false });

const attemptsKey: Key<"timeline.attempts"> = {
  name: "timeline.attempts",
  schema: mapOf(
    {
      max: z.number().int().min(1).max(100).describe("A step that has failed this many times is not given again"),
      owed: off("A failed step with attempts left must be given again, with no backing off"),
      elsewhere: off("A step does not go to an agent that has failed it while another is able"),
      final: off("A failure may be final, and the step is then not given again"),
    },
    "How failed steps are retried",
  ),
  // A retry that is not owed may come after a backoff, and is then seen only if time passes.
  brings: (attempts) => (!attempts ? [] : attempts.owed ? ["fail"] : ["fail", "wait"]),
  conflicts: (attempts, { timeline }) => [
    attempts &&
      timeline?.on_fail === "drop" && {
        cause: "`attempts` is about retries, so it needs `on_fail: retry`",
        other: "timeline.on_fail",
      },
  ],
};

export const keys = [attemptsKey];
