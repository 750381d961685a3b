import type { Expression } from "../../contract/expression.js";
import { attempt, type Field, type Trial, withValue } from "./trials.js";

/** Far more than any rounding error, and far less than any difference that a user means. */
const NUDGE = 1e-12;

export interface EdgeSearch {
  rule: Expression<boolean>;
  field: Field;
  /** The values that the field has so far. Edges are looked for between them. */
  known: number[];
  /** The distance between neighbouring values: 1 for a field of whole numbers. */
  step: number;
  /**
   * Given where the comparison has a fraction in it: the values of each other field that it reads. Then a value that lies
   * exactly on an edge is left out, since a sound router may round the other way. `0.57 * 100` is 56.99999999999999.
   */
  inexact?: [Field, number[]][];
}

/** The values on either side of each point at which a rule turns: 13 and 14 for `step.words + 7 <= 20`. */
export function edgesOf({ rule, field, known, step, inexact }: EdgeSearch, trials: Trial[]): number[] {
  const valueAt = (steps: number): number => Number((steps * step).toPrecision(15));
  const sorted = known.map((value) => Math.round(value / step)).sort((a, b) => a - b);
  const stops = [...new Set([(sorted[0] ?? 0) - 1, ...sorted, (sorted.at(-1) ?? 0) + 1])].filter(Number.isSafeInteger);
  const seen = new Set<number>();
  return trials.flatMap((trial) => {
    const holds = (value: number): boolean | undefined =>
      withValue(trial, field, value, () => attempt(rule, trial.agent, trial.step, trial.load));
    const isOnEdge = (value: number): boolean => holds(value * (1 - NUDGE)) !== holds(value * (1 + NUDGE));
    const isOnAnyEdge = (value: number): boolean =>
      inexact !== undefined &&
      (isOnEdge(value) ||
        inexact.some(([other, values]) => values.some((its) => withValue(trial, other, its, () => isOnEdge(value)))));
    const beside = (steps: number, away: number): number[] => {
      if (seen.has(steps)) return [];
      seen.add(steps);
      const safe = [steps, steps + away].map(valueAt).find((value) => !isOnAnyEdge(value));
      return safe === undefined ? [] : [safe];
    };
    const between = (low: number, high: number): number[] => {
      if (holds(valueAt(low)) === holds(valueAt(high))) return [];
      const middle = Math.floor(low / 2 + high / 2);
      if (middle === low || middle === high) return [...beside(low, -1), ...beside(high, 1)];
      return [...between(low, middle), ...between(middle, high)];
    };
    return stops.slice(1).flatMap((high, at) => between(stops[at] as number, high));
  });
}
