import type { ContractMap, TimelineKeys } from "../../../contract/types.js";
import type { Agent } from "../../../scenario/types.js";
import type { Pool, PoolParts } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";

/** Agents with slots behind a queue, and whatever else a fault needs in order to show. */
export function queued(timeline: ContractMap["timeline"] = {}, rest: ContractMap = {}): ContractMap {
  return { ...rest, timeline: { slots: true, queue: "fifo", ...timeline } };
}

/** For `mistakes`: the router keeps another timeline than it promised. */
export function retimed(change: (timeline: TimelineKeys) => Partial<TimelineKeys>): ContractFault["mistakes"] {
  return ({ timeline }) => ({ timeline: timeline && { ...timeline, ...change(timeline) } });
}

/** Does some work with parts of the pool swapped for that long. */
export function using<T>(swapped: Partial<PoolParts>, pool: Pool, work: () => T): T {
  const { parts } = pool;
  pool.parts = { ...parts, ...swapped };
  const result = work();
  pool.parts = parts;
  return result;
}

export const ASLEEP: Partial<PoolParts> = { wake() {} };

/** Says whether it has met this agent's id before. */
export function repeats(): (agent: Agent) => boolean {
  const met = new Set<string>();
  return ({ id }) => met.size === met.add(id).size;
}
