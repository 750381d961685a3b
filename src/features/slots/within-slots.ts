import type { Invariant } from "../../judge/invariant.js";
import { judgeCondition } from "../../judge/timeline/conditions.js";

export const withinSlots: Invariant = {
  id: "within-slots",
  summary: "An agent never runs more steps than it has slots.",
  details:
    "A step frees its slot when it finishes, fails or is cancelled. An agent that is updated to fewer slots keeps what it runs, and takes nothing until it is below the new number. Under `size`, a step takes that many slots.",
  needs: "timeline.slots",
  part: "choice",
  unlock: "a decision while an agent with the step's tags is full",
  judgeFirst: (view) => judgeCondition("within-slots", view),
};
