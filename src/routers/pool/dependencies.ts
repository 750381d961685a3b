import type { Step } from "../../scenario/types.js";
import type { Pool } from "./pool.js";

export function isReady({ after }: Step, { timeline, finished }: Pool): boolean {
  return !timeline.dependencies || !after || after.every((id) => finished.has(id));
}

/** Queues the held steps for which this one was the last to finish. One whose dependency never finishes stays held. */
export function unblock({ id }: Step, pool: Pool): void {
  if (!pool.timeline.dependencies) return;
  pool.finished.add(id);
  const ready = [...pool.held].filter((step) => step.after?.includes(id) && pool.parts.isReady(step, pool));
  for (const step of ready) pool.held.delete(step);
  pool.parts.requeue(ready, pool);
}
