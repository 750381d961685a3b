import { choice, type Key } from "../../contract/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    on_fail: "drop" | "retry";
  }
}

const retryKey: Key<"timeline.on_fail"> = {
  name: "timeline.on_fail",
  schema: choice(["drop", "retry"], "Whether a failed step may be given again"),
};

export const keys = [retryKey];
