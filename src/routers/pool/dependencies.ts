import type { Step } from "../../scenario/types.js";
import { type Pool, recordOf } from "./pool.js";

export function isReady(step: Step, pool: Pool): boolean {
  const { after } = step;
  if (!pool.timeline.dependencies || !after) return true;
  const record = recordOf(step, pool);
  while (pool.finished.has(after[record.met] as string)) record.met++;
  return record.met === after.length;
}

/** Queues the held steps for which this one was the last to finish. One whose dependency never finishes stays held. */
export function unblock({ id }: Step, pool: Pool): void {
  if (!pool.timeline.dependencies) return;
  pool.finished.add(id);
  const ready = (pool.dependants.get(id) ?? []).filter((step) => pool.held.has(step) && pool.parts.isReady(step, pool));
  for (const step of ready) pool.held.delete(step);
  pool.parts.requeue(ready, pool);
}

export function dependantsIn(steps: Step[]): Pool["dependants"] {
  const dependants: Pool["dependants"] = new Map();
  for (const step of steps) {
    for (const id of step.after ? new Set(step.after) : [])
      if (!dependants.get(id)?.push(step)) dependants.set(id, [step]);
  }
  return dependants;
}
