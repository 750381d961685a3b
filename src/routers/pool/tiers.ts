import type { EventType } from "../../scenario/event-table.js";
import type { Step } from "../../scenario/types.js";
import { isAble, type Member, type Pool, recordOf } from "./pool.js";

export function holdsTier(member: Member, step: Step, pool: Pool): boolean {
  const { timeline, parts, sizeOf, limitOf, weightOf } = pool;
  const { agent } = member;
  const isTooSmall = Boolean(timeline.slots) && agent.slots !== undefined && agent.slots < sizeOf(step);
  if (isTooSmall || limitOf(agent) === 0 || weightOf(agent) === 0) return false;
  if (timeline.tiers?.when === "failed" && recordOf(step, pool).failedOn.includes(agent.id)) return false;
  if (timeline.tiers?.when === "busy") return isAble(member, pool) && parts.fits(member, step, pool);
  return parts.isAlive(member, pool) && parts.isTrusted(member, pool);
}

export function lastTier(eligible: Member[], step: Step, pool: Pool): number {
  let last = Number.POSITIVE_INFINITY;
  for (const member of eligible) {
    const tier = pool.tierOf(member.agent, step);
    if (tier < last && pool.parts.holdsTier(member, step, pool)) last = tier;
  }
  return last;
}

const TAKE_MEMBERS_DOWN = new Set<EventType | undefined>(["fail", "wait", "update", "leave"]);

/** Whether the event in hand can have made other members able than those that it is about. */
export function mayFreeBackups({ timeline, happening }: Pool): boolean {
  return timeline.tiers !== undefined && TAKE_MEMBERS_DOWN.has(happening?.type);
}
