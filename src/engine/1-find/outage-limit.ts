import { wellFormed } from "../../judge/well-formed.js";
import type { Counterexample } from "../counterexample.js";

const MOST_IN_A_ROW = 25;
const MOST_HANGS_FROM_THE_START = 3;
const MOST_CRASHES = 500;
const MOST_WAITING_MS = 20_000;

/**
 * Call it with each scenario's failures. Once the target has crashed or hung too often, it returns why the run should
 * end.
 */
export type OutageLimit = (counterexamples: Counterexample[]) => string | undefined;

export function outageLimit(timeout: number): OutageLimit {
  let [scenarios, inARow, crashes, hangs] = [0, 0, 0, 0];
  return (counterexamples) => {
    const outage = counterexamples.find(
      ({ invariant, symptom }) => invariant === wellFormed.id || symptom === "timeout",
    );
    scenarios++;
    inARow = outage ? inARow + 1 : 0;
    if (!outage) return undefined;
    if (outage.symptom === "timeout") hangs++;
    if (outage.symptom === "crash" || outage.symptom === "protocol") crashes++;

    // If one scenario in ten hangs, the run would reach the limit anyway, so it gives up after half as much waiting.
    const mostWaiting = scenarios <= 10 * hangs ? MOST_WAITING_MS / 2 : MOST_WAITING_MS;
    if (hangs > 1 && hangs * timeout >= mostWaiting) return `The target hung on ${hangs} scenarios.`;
    if (inARow >= MOST_IN_A_ROW || (hangs === scenarios && hangs >= MOST_HANGS_FROM_THE_START))
      return `The target gave no usable answer to ${inARow} scenarios in a row.`;
    return crashes >= MOST_CRASHES ? `The target had to be restarted ${crashes} times.` : undefined;
  };
}
