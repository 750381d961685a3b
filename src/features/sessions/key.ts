import { choice, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    sessions: "none" | "sticky" | "hashed" | "latest";
  }
}

const sessionsKey: Key<"timeline.sessions"> = {
  name: "timeline.sessions",
  schema: choice(["none", "sticky", "hashed", "latest"], "Whether the steps of one session stay with one agent"),
};

export const keys = [sessionsKey];
