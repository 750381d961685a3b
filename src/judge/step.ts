import { type Failure, failureAt } from "./failure.js";
import { notJudged } from "./invariant.js";
import type { SymptomTable } from "./symptoms.js";
import type { Verdicts } from "./verdicts.js";
import type { StepView } from "./view.js";

export interface Findings {
  verdicts: Pick<Verdicts, "record">;
  failures: Failure[];
}

/** Asks each invariant about one decision. It adds at most the worst failure in routing and the worst in booting. */
export function judgeStep(view: StepView, { verdicts, failures }: Findings): void {
  let routing: Failure | undefined;
  let booting: Failure | undefined;
  for (const invariant of view.suite.invariants) {
    if (!invariant.judge) continue;
    if (view.hasPriorClaim && invariant.picksWinner) continue;
    if (view.obstacle && !invariant.unconditional) continue;
    const verdict = invariant.judge(view);
    if (verdict === notJudged) continue;
    verdicts.record(invariant.id, typeof verdict === "object");
    if (typeof verdict !== "object") continue;
    // One wrong choice breaks several invariants, so only the worst is kept. A wrong boot is a separate bug, and is
    // kept beside it.
    const failure = failureAt(view, invariant.id, verdict);
    if (failure.part === "boot") booting = worse(booting, failure, view.suite.symptoms);
    else routing = worse(routing, failure, view.suite.symptoms);
  }
  if (routing) failures.push(routing);
  if (booting) failures.push(booting);
}

function worse(earlier: Failure | undefined, later: Failure, { rankOf }: SymptomTable): Failure {
  return earlier && rankOf(earlier.symptom) <= rankOf(later.symptom) ? earlier : later;
}
