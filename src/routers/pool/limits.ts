import type { Step } from "../../scenario/types.js";
import type { Member, Pool } from "./pool.js";

export function hasSlot({ agent, load, extraSlots }: Member, { timeline }: Pool): boolean {
  return !timeline.slots || agent.slots === undefined || load + extraSlots < agent.slots;
}

export function fits({ agent, load, extraSlots }: Member, step: Step, { sizeOf }: Pool): boolean {
  const size = sizeOf(step);
  return size === 1 || agent.slots === undefined || load + extraSlots + size <= agent.slots;
}

/** A sliding log, which is lawful under either `window`. */
export function isWithinRate({ agent, givenAt }: Member, { timeline: { rate }, now, limitOf }: Pool): boolean {
  if (!rate) return true;
  const limit = limitOf(agent);
  return limit === null || givenAt.length < limit || now - (givenAt[givenAt.length - limit] ?? now) >= rate.per_ms;
}

export function spend({ givenAt }: Member, _: Step, { timeline: { rate }, now }: Pool): void {
  if (rate) givenAt.push(now);
}
