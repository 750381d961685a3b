import type { Defect } from "../../result/run.js";
import type { Scenario } from "../../scenario/types.js";
import type { Edit } from "../../shrink/edit.js";
import { withoutSteps } from "../../shrink/passes/drop.js";
import { guessesFor } from "../../shrink/passes/events.js";
import { type ShrinkOptions, shrink } from "../../shrink/shrink.js";
import type { Target } from "../../targets/target.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import { type Client, unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";

/** The most that a run spends on shrinking one defect. */
export const SHRINK_MS = 45_000;

export interface ReduceOptions extends ShrinkOptions {
  onSmaller?(best: Counterexample): void;
}

/** Shrinks a counterexample while it reproduces. If the run is interrupted, it gives the best so far. */
export async function reduce(
  counterexample: Counterexample,
  reproduce: Reproduce,
  options: ReduceOptions,
): Promise<Counterexample> {
  let best = counterexample;
  const stillFails = async (candidate: Scenario): Promise<boolean> => {
    const found = await reproduce(candidate);
    if (found) options.onSmaller?.(found);
    best = found ?? best;
    return found !== undefined;
  };
  await unlessStopped(shrink(counterexample.scenario, stillFails, { ...options, hints: hintsFor(counterexample) }));
  return best;
}

function hintsFor({ scenario, step, event, decisions = [] }: Counterexample): Edit[] {
  const alone = withoutSteps(scenario.steps.map(({ id }) => id).filter((id) => id !== step));
  return event === undefined ? [alone] : [alone, ...guessesFor(scenario, event, step, decisions)];
}

/** A `shouldStop` that says yes after this long. */
export function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() >= deadline;
}

/** Asks once more, on fresh targets. */
export async function recurrence(
  { scenario }: Counterexample,
  reproduce: Reproduce,
  targets: Target[],
): Promise<Defect["recurs"]> {
  await Promise.all(targets.map((target) => target.restart()));
  const again = await unlessStopped(reproduce(scenario).then(Boolean));
  if (again === false) return "flaky";
  return again && targets.every(({ restartable }) => restartable) ? "always" : "unconfirmed";
}

/** Every candidate that still hangs costs a timeout, so a hang is shrunk under a shorter one. */
export async function hurried<T>(
  counterexample: Counterexample,
  { target }: Client,
  work: () => Promise<T>,
): Promise<T> {
  const { timeout } = target;
  if (counterexample.symptom === "timeout") target.timeout = Math.min(timeout, Math.max(200, timeout / 20));
  try {
    return await work();
  } finally {
    target.timeout = timeout;
  }
}
