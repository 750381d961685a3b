import * as z from "zod";
import type { Key } from "../../contract/key.js";
import { needsQueue } from "../queue/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    dependencies?: boolean;
  }
}

const dependenciesKey: Key<"timeline.dependencies"> = {
  name: "timeline.dependencies",
  schema: z.boolean().describe("A step is not given until the steps in its `after` have finished"),
  conflicts: (isOn, contract) => [isOn && needsQueue("dependencies", contract)],
};

export const keys = [dependenciesKey];
