import type { Member, Pool } from "./pool.js";

export function isAlive({ heardAt }: Member, { timeline: { heartbeat }, now }: Pool): boolean {
  return !heartbeat || now - heardAt <= heartbeat.ttl_ms;
}

/** After its cooldown, a breaker lets one step through at a time, until one succeeds or fails. */
export function isTrusted(member: Member, pool: Pool): boolean {
  return member.openedAt === undefined || (!isCooling(member, pool) && member.load === 0);
}

export function succeeded(member: Member, pool: Pool): void {
  if (isCooling(member, pool)) return;
  member.failures = 0;
  member.openedAt = undefined;
}

export function failed(member: Member, pool: Pool): void {
  const { breaker } = pool.timeline;
  if (!breaker || isCooling(member, pool)) return;
  if (member.openedAt === undefined && ++member.failures < breaker.failures) return;
  member.failures = 0;
  member.openedAt = pool.now;
}

export function isCooling({ openedAt }: Member, { timeline: { breaker }, now }: Pool): boolean {
  return breaker !== undefined && openedAt !== undefined && now - openedAt < breaker.cooldown_ms;
}
