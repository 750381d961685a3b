import type { Step } from "../../scenario/types.js";
import { everyone, type Member, type Pool, recordOf, runningOn } from "./pool.js";
import { refuse, withdraw } from "./queue.js";

export function hasTimedOut(step: Step, pool: Pool): boolean {
  return pool.now - recordOf(step, pool).queuedAt >= (pool.timeline.queue_timeout_ms ?? Number.POSITIVE_INFINITY);
}

/** Refuses the steps that have waited for too long. */
export function expire(pool: Pool): void {
  if (pool.timeline.queue_timeout_ms === undefined) return;
  for (const step of pool.waiting.filter((one) => pool.parts.hasTimedOut(one, pool))) {
    withdraw(step, pool);
    refuse(step, pool);
  }
}

/** Puts the steps of silent members back in the queue. Their results, if they still come, are ignored. */
export function sweep(pool: Pool): void {
  if (pool.timeline.on_silence !== "requeue") return;
  const silent = everyone(pool).filter((member) => member.load > 0 && !pool.parts.isAlive(member, pool));
  pool.parts.requeue(
    silent.flatMap((member) => pool.parts.takeBack(member, pool)),
    pool,
  );
}

/** Frees the slots of a silent member, and gives the steps that are to wait again. */
export function takeBack(member: Member, pool: Pool): Step[] {
  const steps = runningOn(member, pool);
  for (const step of steps) pool.parts.release(step, pool);
  return steps;
}
