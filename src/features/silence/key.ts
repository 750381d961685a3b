import { compileExpression } from "../../contract/expression.js";
import { type Conflict, choice, type Key } from "../../contract/key.js";
import type { Contract } from "../../contract/types.js";
import { needsQueue } from "../queue/key.js";

declare module "../../contract/types.js" {
  interface TimelineKeys {
    on_silence: "keep" | "requeue";
  }
}

const silenceKey: Key<"timeline.on_silence"> = {
  name: "timeline.on_silence",
  schema: choice(["keep", "requeue"], "What becomes of the running steps of an agent that falls silent"),
  conflicts: (value, contract) =>
    value === "requeue"
      ? [needsQueue("on_silence: requeue", contract), needsHeartbeat(contract), readsLoad(contract)]
      : [],
};

export const keys = [silenceKey];

function needsHeartbeat({ timeline }: Contract): Conflict | false {
  return !timeline?.heartbeat && { cause: "`on_silence: requeue` needs the key `heartbeat`, with its `ttl_ms`" };
}

function readsLoad(contract: Contract): Conflict | undefined {
  const reader = contract.expressions.find(({ source, kind }) => compileExpression(source, contract, kind).readsLoad);
  const why = "which is not always known once steps may have been requeued. Take one of them out";
  return (
    reader && {
      cause: `\`on_silence: requeue\` does not combine with ${reader.title}: it reads \`agent.load\`, ${why}`,
    }
  );
}
