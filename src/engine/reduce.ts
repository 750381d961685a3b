import type { Scenario } from "../scenario/types.js";
import { withoutSteps } from "../shrink/passes/drop.js";
import { type ShrinkOptions, shrink } from "../shrink/shrink.js";
import type { Reproduce } from "./examine.js";
import { unlessInterrupted } from "./line.js";
import type { Strike } from "./strike.js";

/** Shrinks a strike while it reproduces. If the run is interrupted, it gives the best so far. */
export async function reduce(
  strike: Strike,
  reproduce: Reproduce,
  options: ShrinkOptions & { onSmaller?(best: Strike): void } = {},
): Promise<Strike> {
  let best = strike;
  const stillFails = async (candidate: Scenario): Promise<boolean> => {
    const found = await reproduce(candidate);
    if (found) options.onSmaller?.(found);
    best = found ?? best;
    return found !== undefined;
  };
  const otherSteps = strike.scenario.steps.map(({ id }) => id).filter((id) => id !== strike.step);
  await unlessInterrupted(shrink(strike.scenario, stillFails, { ...options, hints: [withoutSteps(otherSteps)] }));
  return best;
}

/** A `shouldStop` that says yes after this long. */
export function after(milliseconds: number): () => boolean {
  const deadline = performance.now() + milliseconds;
  return () => performance.now() >= deadline;
}
