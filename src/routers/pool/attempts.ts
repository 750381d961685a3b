import type { Agent, Step } from "../../scenario/types.js";
import { type Member, type Pool, recordOf } from "./pool.js";
import { refuse } from "./queue.js";

/** Deals with a step that has just failed on this member, and offers the slot that it freed. */
export function retry(step: Step, member: Member, pool: Pool): void {
  const { parts } = pool;
  recordOf(step, pool).failedOn.push(member.agent.id);
  if (parts.hasAttemptsLeft(step, pool) && !parts.isFinal(step, pool)) parts.requeue([step], pool);
  else {
    refuse(step, pool);
    parts.wake([member], pool);
  }
}

export function hasAttemptsLeft(step: Step, pool: Pool): boolean {
  return recordOf(step, pool).failedOn.length < (pool.timeline.attempts?.max ?? Number.POSITIVE_INFINITY);
}

export function isFinal(_: Step, { timeline, happening }: Pool): boolean {
  return timeline.attempts?.final === true && happening?.type === "fail" && happening.final === true;
}

/** Those of these agents that have not failed the step, unless that leaves none. */
export function shun(agents: Agent[], step: Step, pool: Pool): Agent[] {
  if (!pool.timeline.attempts?.elsewhere) return agents;
  const others = agents.filter(({ id }) => !recordOf(step, pool).failedOn.includes(id));
  return others.length > 0 ? others : agents;
}
