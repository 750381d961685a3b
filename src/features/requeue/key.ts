import { choice, type Key } from "../../contract/key.js";
import { needsQueue } from "../queue/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    on_leave: "drop" | "requeue";
  }
}

const requeueKey: Key<"timeline.on_leave"> = {
  name: "timeline.on_leave",
  schema: choice(["drop", "requeue"], "What becomes of the running steps of an agent that leaves"),
  conflicts: (value, contract) => [value === "requeue" && needsQueue("on_leave: requeue", contract)],
};

export const keys = [requeueKey];
