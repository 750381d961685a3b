import { wellFormed } from "../../judge/well-formed.js";
import type { Counterexample } from "../counterexample.js";

const MOST_IN_A_ROW = 25;
const MOST_HANGS_FROM_THE_START = 3;
const MOST_CRASHES = 500;
const MOST_WAITING_MS = 20_000;

/** Told of each scenario in turn, it says why the run should end, once going on would only repeat an outage. */
export type OutageLimit = (counterexamples: Counterexample[]) => string | undefined;

export function outageLimit(timeout: number): OutageLimit {
  let [scenarios, inARow, crashes, hangs] = [0, 0, 0, 0];
  return (counterexamples) => {
    const outage = counterexamples.find(({ invariant }) => invariant === wellFormed.id);
    scenarios++;
    inARow = outage ? inARow + 1 : 0;
    if (!outage) return undefined;
    if (outage.symptom === "timeout") hangs++;
    if (outage.symptom === "crash" || outage.symptom === "protocol") crashes++;

    if (inARow >= MOST_IN_A_ROW || (hangs === scenarios && hangs >= MOST_HANGS_FROM_THE_START)) {
      return `The target gave no usable answer to ${inARow} scenarios in a row.`;
    }
    if (crashes >= MOST_CRASHES) return `The target had to be restarted ${crashes} times.`;
    return hangs > 1 && hangs * timeout >= MOST_WAITING_MS ? `The target hung on ${hangs} scenarios.` : undefined;
  };
}

/** Whether hangs come so thick that the limit on waiting for them is sure to be reached. */
export function hangsOften(hangs: number, scenarios: number, timeout: number): boolean {
  return hangs > 1 && hangs * timeout >= MOST_WAITING_MS / 2 && scenarios <= 10 * hangs;
}
