import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import type { ModelCall, RequestFlaw } from "../../scenario/handoffs/transcript.js";
import { named } from "../../wording/names.js";

export const validRequests: Invariant = {
  id: "valid-requests",
  needs: "handoffs",
  summary: "The model is sent no request that the real API would turn down.",
  details:
    "It covers the names and the number of tools, two tools with one name, and a tool call that is never answered. [Hand-offs](handoffs.md#limits) has each API's limits. What the stand-in itself said is not held against a request that repeats it.",
  unlock: "a call to the model",
  judgeRun({ transcript: { calls } }) {
    for (const [index, call] of calls.entries()) {
      const flaw = call.flaws?.find((one) => !isSharedHandle(one, call));
      if (!flaw) continue;
      const seen = `sent a request${call.speaker === null ? "" : ` for ${named(call.speaker)}`} that ${flaw.message}`;
      return { ...fails(flaw.kind, seen, "send only what the API accepts"), call: index };
    }
    return calls.length > 0 ? holds : notJudged;
  },
};

/** Two agents under one tool's name are one bug, which `handoff-arrives` reports whatever the API. */
function isSharedHandle({ kind }: RequestFlaw, { offers }: ModelCall): boolean {
  return (
    kind === "duplicate-tool" &&
    offers.some((one) => offers.some(({ agent, handle }) => handle === one.handle && agent !== one.agent))
  );
}
