import type { Feature } from "../feature.js";
import { generateSignals } from "./generate.js";
import { hardGate, softSignalCause } from "./hard-gate.js";
import { SOFT_SIGNALS } from "./traits.js";

/** Track records and similarity are sent under every contract, and may rank agents but never overrule the gate. */
export const signals: Feature = ({ prices }) => ({
  invariants: [hardGate],
  causes: [softSignalCause],
  excuses({ expected, step, candidates }) {
    if (expected.situation !== "untagged" || !step.similarity) return false;
    // Without `merit` we do not know the router's threshold of similarity, so whether it may refuse is left undefined.
    return candidates && candidates.count === 0;
  },
  allows({ expected, step, candidates }, stages) {
    if (expected.situation === "untagged" && step.similarity && !candidates && expected.eligible.size > 0)
      stages.select += ", or a refusal on similarity";
  },
  generate: generateSignals,
  details: prices ? [] : SOFT_SIGNALS,
});
