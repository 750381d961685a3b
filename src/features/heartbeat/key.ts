import { type Key, mapOf, milliseconds } from "../../contract/key.js";
import { graceSchema } from "../health/grace.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    heartbeat?: { ttl_ms: number; grace_ms: number };
  }
}

const heartbeatKey: Key<"timeline.heartbeat"> = {
  name: "timeline.heartbeat",
  schema: mapOf(
    {
      ttl_ms: milliseconds.min(1).meta({ description: "The longest silence", default: 30_000 }),
      grace_ms: graceSchema,
    },
    "An agent that has been silent for too long gets no step",
  ),
  brings: (heartbeat) => (heartbeat ? ["heartbeat", "wait"] : []),
  conflicts: (heartbeat, { timeline }) => [
    !heartbeat &&
      timeline?.events.includes("heartbeat") && {
        cause: "the event `heartbeat` needs the key `heartbeat`, with its `ttl_ms`",
        other: "timeline.events",
      },
  ],
};

export const keys = [heartbeatKey];
