import * as z from "zod";
import { type Key, mapOf } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface Keys {
    retries?: { max_attempts?: number; repeat?: boolean };
  }
}

const retriesKey: Key<"retries"> = {
  name: "retries",
  schema: mapOf(
    {
      max_attempts: z.number().int().min(1).describe("The router may stop after this many attempts"),
      repeat: z.boolean().describe("It may try an agent again once it has tried them all"),
    },
    "Limits on the feature `recovery`",
  ),
  conflicts: (retries, { recovery }) => [
    retries && !recovery && { cause: "this needs the feature `recovery`. Add it to `extends`" },
  ],
};

export const keys = [retriesKey];
