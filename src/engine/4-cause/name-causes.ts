import { invariantFor } from "../../features/index.js";
import { defectId } from "../../judge/failure.js";
import type { Defect } from "../../result/run.js";
import { compact } from "../../scenario/compact.js";
import { isLeak } from "../2-confirm/confirm-all.js";
import type { Shrunk } from "../3-shrink/shrink-all.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import type { FirstSeen } from "../tally.js";

/** A defect, and where the search first saw each of the ids that turned out to be it. */
export interface Named {
  defect: Defect;
  firstSeen: FirstSeen[];
}

/**
 * Stage 4: gives each failure the name of its cause. The search has suspected one already (see attribute.ts), since two
 * bugs with one symptom must each be shrunk. That name stands, unless confirming has shown a leak or mere chance.
 */
export function nameCauses(failures: Shrunk[]): Named[] {
  const byId = new Map<string, Named>();
  for (const failure of failures) {
    const { counterexample, recurs, frequency, history, calls, firstSeen } = failure;
    // Any change seems to cure a failure that never comes back, so it gets back the name that the judge gave it.
    const neverCameBack = recurs === "flaky" && !frequency;
    const named = isLeak(failure)
      ? asLeak(counterexample)
      : { ...counterexample, ...(neverCameBack && counterexample.noticed) };
    const defect: Defect = {
      ...defectOf(named, recurs),
      original: compact(firstSeen[0].counterexample.scenario),
      calls,
      ...(frequency && { frequency }),
      ...(history && { preceded_by: history.map(compact) }),
    };
    const known = byId.get(defect.id);
    byId.set(defect.id, {
      defect: known && neverCameBack ? known.defect : defect,
      firstSeen: [...(known?.firstSeen ?? []), ...firstSeen],
    });
  }
  return [...byId.values()];
}

/** A wrong answer, renamed as the leak of state that caused it. */
export function asLeak(counterexample: Counterexample): Counterexample {
  const identity = { invariant: invariantFor("leak"), symptom: "verdict-changed", situation: "any" };
  const message = `Alone it passes, and after the earlier requests it fails. ${counterexample.message}`;
  return { ...counterexample, ...identity, id: defectId(identity), message };
}
