import type { Defect, RunResult } from "../../../result/run.js";
import type { Specimen } from "../data.js";

/** In a diff, a defect with no answer is about one router: the one that gave none. */
export function culpritOf({ situation, against_decisions }: Defect, run: RunResult): string | undefined {
  if (run.against === undefined) return run.target;
  if (against_decisions) return undefined;
  return situation === "other" ? run.against : run.target;
}

/** A defect's minimal scenario, with the answers that were really given to it. */
export function specimenOf(defect: Defect, run: RunResult): Specimen {
  const { invariant, step, message, log, decisions = [], against_decisions } = defect;
  const culprit = culpritOf(defect, run);
  return {
    title: defect.id,
    scenario: defect.scenario,
    contract: defect.contract ?? run.contract,
    routers:
      culprit === undefined
        ? [
            { name: run.target, decisions },
            { name: run.against ?? "", decisions: against_decisions },
          ]
        : [
            {
              name: culprit,
              decisions,
              unanswered: !defect.decisions,
              violations: [{ invariant, step, message, log }],
            },
          ],
  };
}
