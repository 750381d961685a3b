import { inContract } from "../../judge/invariant.js";
import type { MustSee } from "../../judge/must-see.js";
import type { Feature } from "../feature.js";
import { healthyOnly } from "./healthy-only.js";

/** A router that queues seldom decides anything while an agent is unwell, so this can take a few hundred timelines. */
const A_CHOICE: MustSee = {
  id: healthyOnly.id,
  invariant: healthyOnly.id,
  rare: true,
  cause: `${healthyOnly.id} is promised, and was never judged`,
  mend: `It needs ${healthyOnly.unlock}. Run more scenarios.`,
  seenIn: ({ verdicts }) => verdicts.judged.has(healthyOnly.id),
};

/** What `heartbeat` and `breaker` share: a step goes to no agent that is known to be unwell. */
export const health: Feature = (contract) => ({
  invariants: [healthyOnly],
  mustSee: inContract(healthyOnly, contract) ? [A_CHOICE] : [],
  symptoms: {
    gate: {
      "silent-agent": "A step went to an agent whose heartbeat had run out.",
      "open-breaker": "A step went to an agent whose breaker was open.",
    },
  },
});
