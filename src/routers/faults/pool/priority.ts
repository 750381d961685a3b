import type { ContractMap } from "../../../contract/types.js";
import { everyone, recordOf } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { ASLEEP, using } from "./fault.js";

function ranked(timeline: ContractMap["timeline"] = {}): ContractMap {
  return {
    extends: "pool",
    fields: { step: { priority: [0, 1, 2] } },
    timeline: { priority: "step.priority", ...timeline },
  };
}

const RETRYING = ranked({ on_fail: "retry", attempts: { owed: true } });

export const priorityFaults: ContractFault[] = [
  {
    name: "lowest-priority-first",
    summary: "The queue is a min-heap, so the lowest priority goes first.",
    invariant: "priority-first",
    contract: ranked(),
    pool: (sound) => ({ rank: (step, pool) => -sound.rank(step, pool) }),
  },
  {
    name: "priority-is-a-flag",
    summary: "All priorities above 0 count as one.",
    invariant: "priority-first",
    contract: ranked(),
    pool: (sound) => ({ rank: (step, pool) => Math.sign(sound.rank(step, pool)) }),
  },
  {
    name: "equals-newest-first",
    summary: "A new step is put ahead of those of its own priority.",
    invariant: "first-come",
    contract: ranked(),
    pool: (sound) => ({ lineUp: (step, _, pool) => sound.lineUp(step, "first", pool) }),
  },
  {
    name: "retry-loses-priority",
    summary: "A retry is queued without its priority.",
    invariant: "priority-first",
    contract: RETRYING,
    pool: (sound) => ({
      rank: (step, pool) => (recordOf(step, pool).failedOn.length > 0 ? -1 : sound.rank(step, pool)),
    }),
  },
  {
    name: "requeue-jumps-priorities",
    summary: "A step that waits again goes to the very front, whatever its priority.",
    invariant: "priority-first",
    contract: ranked(),
    pool: (sound) => ({
      requeue(steps, pool) {
        using(ASLEEP, pool, () => sound.requeue(steps, pool));
        pool.waiting = [...steps, ...pool.waiting.filter((step) => !steps.includes(step))];
        if (steps.length > 0) pool.parts.wake(everyone(pool), pool);
      },
    }),
  },
];
