import { type Conflict, choice, type Key, milliseconds } from "../../contract/key.js";
import type { Contract } from "../../contract/types.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    queue: "none" | "any" | "fifo";
    patience_ms: number;
  }
}

const queue: Key<"timeline.queue"> = {
  name: "timeline.queue",
  schema: choice(["none", "any", "fifo"], "Whether a step waits for an agent, and in what order steps stop waiting"),
};

const patience: Key<"timeline.patience_ms"> = {
  name: "timeline.patience_ms",
  schema: milliseconds.meta({ description: "How late a router that polls its queue may be", default: 0 }),
  brings: (ms) => (ms > 0 ? ["wait"] : []),
  conflicts: (ms, contract) => [ms > 0 && needsQueue(`patience_ms: ${ms}`, contract)],
};

export const keys = [queue, patience];

/** The conflict for a setting under which steps wait, if this contract has no queue for them to wait in. */
export function needsQueue(setting: string, { timeline }: Contract): Conflict | false {
  const cause = `\`${setting}\` needs a queue. Set \`queue\` to any or fifo`;
  return timeline?.queue === "none" && { cause, other: "timeline.queue" };
}
