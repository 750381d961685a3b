import type { Agent, Step } from "../../scenario/types.js";
import { everyone, isAble, type Member, newMember, type Pool, runningOn } from "./pool.js";
import { place, withdraw } from "./queue.js";

export function submit(step: Step, pool: Pool): void {
  if (!pool.parts.isReady(step, pool)) return void pool.held.add(step);
  const member = place(step, pool);
  if (!member) pool.parts.defer(step, pool);
  else if (pool.contract.rules.length > 0) pool.parts.wake([member], pool);
}

export function burst(steps: Step[], pool: Pool): void {
  for (const step of steps) pool.parts.submit(step, pool);
}

export function finish(step: Step, pool: Pool): void {
  const member = pool.parts.release(step, pool);
  if (!member) return;
  pool.parts.succeeded(member, pool);
  pool.parts.unblock(step, pool);
  pool.parts.wake([member], pool);
}

export function fail(step: Step, pool: Pool): void {
  const member = pool.parts.release(step, pool);
  if (!member) return;
  pool.parts.failed(member, pool);
  if (pool.timeline.on_fail === "retry") pool.parts.retry(step, member, pool);
  else pool.parts.wake([member], pool);
}

export function cancel(step: Step, pool: Pool): void {
  withdraw(step, pool);
  pool.held.delete(step);
  const member = pool.parts.release(step, pool);
  if (member) pool.parts.wake([member], pool);
}

export function join(agent: Agent, pool: Pool): void {
  const member = newMember(agent, pool.now);
  pool.members.set(agent.id, member);
  fleetChanged([member], pool);
}

export function update(agent: Agent, member: Member, pool: Pool): void {
  member.agent = agent;
  fleetChanged([member], pool);
}

export function leave(member: Member, pool: Pool): void {
  const { id } = member.agent;
  const steps = runningOn(member, pool);
  pool.members.delete(id);
  for (const [session, had] of pool.sessions) {
    if (had.includes(id)) pool.sessions.set(session, had.toSpliced(had.indexOf(id), 1));
  }
  for (const step of steps) pool.parts.release(step, pool);
  if (pool.timeline.on_leave === "requeue") pool.parts.requeue(steps, pool);
  fleetChanged([], pool);
}

export function heartbeat(member: Member, pool: Pool): void {
  member.heardAt = pool.now;
  pool.parts.wake([member], pool);
}

export function wait(ms: number, pool: Pool): void {
  const unable = everyone(pool).filter((member) => !isAble(member, pool));
  pool.now += ms;
  pool.parts.expire(pool);
  pool.parts.sweep(pool);
  pool.parts.wake(unable, pool);
}

/** The reference stores all that it knows, so a restart changes nothing. */
export function restart(_: Pool): void {}

/**
 * Offers waiting steps to the members that changed. With aliases or generalists it offers them to all, since one
 * agent's tags can then decide whether another is eligible.
 */
function fleetChanged(members: Member[], pool: Pool): void {
  const { aliases, generalists } = pool.contract;
  pool.parts.wake(aliases || generalists ? everyone(pool) : members, pool);
}
