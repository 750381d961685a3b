import type { Scenario } from "../../scenario/types.js";
import type { Edit } from "../../shrink/edit.js";
import { withoutSteps } from "../../shrink/passes/drop.js";
import { guessesFor } from "../../shrink/passes/events.js";
import type { Scope } from "../../shrink/passes.js";
import { shrink } from "../../shrink/shrink.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import type { Budget } from "../budget.js";
import { unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";

export interface ReduceOptions extends Scope {
  budget: Budget;
  onSmaller?(best: Counterexample): void;
}

/** Shrinks a counterexample while it reproduces. If the budget is spent or the run is stopped, it gives the best so far. */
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
  const shouldStop = (): boolean => options.budget.isSpent();
  await unlessStopped(shrink(counterexample.scenario, stillFails, { ...options, shouldStop, hints: hintsFor(best) }));
  return best;
}

/** Large edits to try first, chosen from where the failure was seen, such as dropping every step but the failing one. */
function hintsFor({ scenario, step, event, decisions = [] }: Counterexample): Edit[] {
  const alone = withoutSteps(scenario.steps.map(({ id }) => id).filter((id) => id !== step));
  return event === undefined ? [alone] : [alone, ...guessesFor(scenario, event, step, decisions)];
}
