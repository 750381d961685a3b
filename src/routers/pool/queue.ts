import type { Step } from "../../scenario/types.js";
import { admit } from "../contract/admit.js";
import { everyone, isAble, type Member, type Pool, recordOf } from "./pool.js";
import { mayFreeBackups } from "./tiers.js";

/** Gives the step to the best member that can take it now, and says which. */
export function place(step: Step, pool: Pool): Member | undefined {
  const request = pool.requestFor(step);
  const member = pool.parts.choose(admit(request), request, pool);
  if (member) pool.parts.give(step, member, pool);
  return member;
}

export function give(step: Step, member: Member, pool: Pool): void {
  withdraw(step, pool);
  member.load++;
  member.extraSlots += pool.sizeOf(step) - 1;
  pool.parts.spend(member, step, pool);
  pool.running.set(step, member);
  pool.parts.remember(step, member, pool);
  pool.decisions.push({ step: step.id, event: pool.event, agent: member.agent.id });
}

export function refuse(step: Step, pool: Pool): void {
  pool.decisions.push({ step: step.id, event: pool.event, agent: null });
}

/** Takes the step out of the queue, if it is there. */
export function withdraw(step: Step, { waiting }: Pool): void {
  const at = waiting.indexOf(step);
  if (at >= 0) waiting.splice(at, 1);
}

export function release(step: Step, { running, sizeOf }: Pool): Member | undefined {
  const member = running.get(step);
  running.delete(step);
  if (!member) return undefined;
  member.load--;
  member.extraSlots -= sizeOf(step) - 1;
  return member;
}

/** A step that no member is eligible for waits too, since one may join. */
export function defer(step: Step, pool: Pool): void {
  if (pool.timeline.queue === "none") refuse(step, pool);
  else pool.parts.lineUp(step, "last", pool);
}

export function lineUp(step: Step, end: "first" | "last", pool: Pool): void {
  const { parts, waiting } = pool;
  const own = parts.rank(step, pool);
  // The queue is in order of rank, so the place is found by halving.
  let [low, high] = [0, waiting.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const other = parts.rank(waiting[middle] as Step, pool);
    if (other > own || (other === own && end === "last")) low = middle + 1;
    else high = middle;
  }
  waiting.splice(low, 0, step);
  recordOf(step, pool).queuedAt = pool.now;
}

export function rank(step: Step, { priorityOf }: Pool): number {
  return priorityOf(step);
}

export function requeue(steps: Step[], pool: Pool): void {
  for (const step of steps.toReversed()) pool.parts.lineUp(step, "first", pool);
  if (steps.length > 0) pool.parts.wake(everyone(pool), pool);
  if (pool.timeline.queue === "none") for (const step of pool.waiting.splice(0)) refuse(step, pool);
}

/** In a queue this short, trying every step is quicker than finding out which are alike. */
const FEW = 10;

/**
 * Gives waiting steps to these members, in the order of the queue. It starts again after each, since a rule on `agent.load` may now
 * allow an earlier step.
 */
export function wake(members: Member[], pool: Pool): void {
  const offered = mayFreeBackups(pool) ? everyone(pool) : members;
  while (pool.waiting.length > 0) {
    const able = offered.filter((member) => isAble(member, pool));
    if (able.length === 0) return;
    // Where one step cannot be placed, none like it can, unless its failures set it apart.
    const tried = new Set<Step>();
    const isPlaced = (step: Step): boolean => {
      const example =
        pool.waiting.length > FEW && recordOf(step, pool).failedOn.length === 0 ? pool.firstLike(step) : step;
      if (tried.has(example)) return false;
      tried.add(example);
      const mayGo = able.some((member) => pool.parts.fits(member, step, pool) && pool.mayTake(member, step));
      return mayGo && place(step, pool) !== undefined;
    };
    if (!pool.waiting.some(isPlaced)) return;
  }
}
