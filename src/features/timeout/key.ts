import { type Key, milliseconds } from "../../contract/key.js";
import { needsQueue } from "../queue/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    queue_timeout_ms?: number;
  }
}

const timeoutKey: Key<"timeline.queue_timeout_ms"> = {
  name: "timeline.queue_timeout_ms",
  schema: milliseconds.min(1).describe("A step that has waited this long is refused"),
  brings: (ms) => (ms === undefined ? [] : ["wait"]),
  conflicts: (ms, contract) => [ms !== undefined && needsQueue("queue_timeout_ms", contract)],
};

export const keys = [timeoutKey];
