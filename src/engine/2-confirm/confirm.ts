import type { Frequency } from "../../scenario/case.js";
import type { Budget } from "../budget.js";

/** How many times anything in the engine is asked again. */
export const ASKS = {
  /** For a target that has always given the same answer to the same scenario. */
  steady: 4,
  /** To rule out chance: a coin falls the same way this often once in 16,000 times. */
  chance: 14,
  /** To measure how often a failure comes. */
  rate: 40,
  /** The most for a failure that is known to be rare. */
  rare: 200,
} as const;

/** `ever` ends with the first trial that shows something, `always` with the first that does not. */
type Question = "ever" | "always" | "how often";

export interface Effort {
  /** Default: `ASKS.chance`, or `ASKS.rate` for `how often`. */
  asks?: number;
  /** Once it is spent, the answer rests on the trials so far. There is always one. */
  budget?: Budget;
}

interface Confirmation<T> {
  /** What the last successful trial showed. It is set only if the answer is yes. */
  shown?: T;
  /** Set if some trials showed it and some did not. */
  frequency?: Frequency;
}

/**
 * Repeats a trial until the question is answered. A trial is given its turn, from 0, and returns what it saw, if
 * anything.
 */
export async function confirm<T>(
  trial: (turn: number) => Promise<T | undefined | false>,
  question: Question,
  { asks = question === "how often" ? ASKS.rate : ASKS.chance, budget }: Effort = {},
): Promise<Confirmation<T>> {
  let shown: T | undefined;
  let [asked, failed] = [0, 0];
  do {
    const seen = await trial(asked++);
    if (seen) [shown, failed] = [seen, failed + 1];
    if (seen && question === "ever") break;
    if (!seen && question === "always") return {};
  } while (asked < asks && !budget?.isSpent());
  return { shown, ...(failed > 0 && failed < asked && { frequency: { failed, asked } }) };
}

/** How many asks it takes to believe that a failure with this frequency has gone: ten times its usual gap. */
export function asksFor(frequency: Frequency | undefined): number {
  const gap = frequency ? frequency.asked / frequency.failed : 0;
  return Math.min(ASKS.rare, Math.max(ASKS.chance, Math.ceil(10 * gap)));
}
