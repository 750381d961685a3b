import type { Defect, RunResult } from "../../../result/run.js";
import type { Specimen } from "../data.js";

/** A defect's minimal scenario, with the answers that were really given to it. */
export function specimenOf(defect: Defect, run: RunResult): Specimen {
  const answers = [
    { name: run.target, decisions: defect.decisions },
    { name: run.against ?? "", decisions: defect.against_decisions },
  ];
  return {
    title: defect.id,
    scenario: defect.scenario,
    contract: defect.contract ?? run.contract,
    routers: answers.filter(({ decisions }) => decisions),
  };
}
