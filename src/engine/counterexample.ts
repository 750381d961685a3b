import { defectId, type Failure, messageOf } from "../judge/failure.js";
import type { Judgement } from "../judge/judge.js";
import type { Defect } from "../result/run.js";
import { compact } from "../scenario/compact.js";
import type { Scenario } from "../scenario/types.js";

/** One scenario that shows a defect. Plain data, so that a worker can hand it over. */
export interface Counterexample
  extends Pick<
    Defect,
    | "id"
    | "invariant"
    | "symptom"
    | "situation"
    | "message"
    | "expected"
    | "seen"
    | "step"
    | "event"
    | "call"
    | "transcript"
    | "against_transcript"
    | "log"
    | "decisions"
    | "against_decisions"
    | "expect"
  > {
  scenario: Scenario;
  /** The variant that must be asked beside the scenario, for an invariant that compares. */
  change?: string;
  /** The contract leaves the failing step to a fallback. */
  inFallback?: true;
  /** Its name and message as the judge gave them, if an experiment has since put it down to another invariant. */
  noticed?: Pick<Defect, "id" | "invariant" | "message">;
}

export function counterexampleOf(failure: Failure, { scenario, decisions, conversation }: Judgement): Counterexample {
  const { invariant, symptom, situation, expected, seen, view, change, log } = failure;
  const message = messageOf(failure);
  const plain = failure.noticedBy && { ...failure, invariant: failure.noticedBy, finding: undefined };
  return {
    id: defectId(failure),
    invariant,
    symptom,
    situation,
    message,
    expected,
    seen,
    step: view?.step.id,
    ...(failure.event !== undefined && { event: failure.event }),
    ...(failure.call !== undefined && { call: failure.call }),
    ...(conversation && { transcript: conversation.transcript }),
    log,
    decisions,
    scenario,
    change,
    ...(view?.expected.fallback && { inFallback: true }),
    ...(plain && { noticed: { id: defectId(plain), invariant: plain.invariant, message: messageOf(plain) } }),
  };
}

/** A defect made from one counterexample, as if it was seen once and never shrunk. Callers fill in the real counts. */
export function defectOf(
  { scenario, change: _, noticed: __, inFallback: ___, ...described }: Counterexample,
  recurs: Defect["recurs"],
): Defect {
  const written = compact(scenario);
  return { ...described, count: 1, steps: 1, first_seen: 0, scenario: written, original: written, recurs, calls: 0 };
}

/** Whether the target gave no answer at all, as opposed to a wrong or a malformed one. */
export function isOutage({ symptom }: Counterexample): boolean {
  return ["crash", "timeout", "error", "protocol"].includes(symptom);
}
