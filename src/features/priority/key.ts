import { celSchema, type Key } from "../../contract/key.js";
import { needsQueue } from "../queue/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    priority?: string;
  }
}

const priorityKey: Key<"timeline.priority"> = {
  name: "timeline.priority",
  schema: celSchema.describe("CEL over `step`: waiting steps with higher numbers go first"),
  conflicts: (source, contract) => [source !== undefined && needsQueue("priority", contract)],
  expressions: (source) => (source === undefined ? [] : [{ source, kind: "priority", title: "`priority`" }]),
};

export const keys = [priorityKey];
