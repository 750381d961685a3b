import type { Contract } from "../../contract/contract.js";
import type { Defect, Gap } from "../../result/run.js";
import { masked, maskedError } from "../../secrets/mask.js";
import { firstFew } from "../../wording/names.js";

/** What fails a test. Its last line is the whole minimal scenario, so that it can be pasted and replayed. */
export function defectError(defect: Defect, where: string, contract: Contract, cause?: unknown): Error {
  const { id, message, scenario, involved = [] } = masked({ ...defect, contract: contract.written });
  const lines = [
    `routecheck found a defect ${where}.`,
    `${id}: ${message}`,
    ...(involved.length > 0 ? [`Of your fleet, these agents matter: ${firstFew(involved, 10)}.`] : []),
    JSON.stringify(scenario),
  ];
  return new Error(lines.join("\n"), cause ? { cause: maskedError(cause) } : {});
}

export function throwIfInconclusive(gaps: Gap[]): void {
  const lines = gaps.map(({ cause, mend }) => `Inconclusive: ${cause}. ${mend}`);
  // A cause may quote the reason that a router gave.
  if (lines.length > 0) throw new Error(masked(lines.join("\n")));
}
