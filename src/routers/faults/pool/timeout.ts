import type { ContractMap } from "../../../contract/types.js";
import type { Step } from "../../../scenario/types.js";
import { recordOf } from "../../pool/pool.js";
import { refuse } from "../../pool/queue.js";
import type { ContractFault } from "../contract/fault.js";
import { retimed } from "./fault.js";

const TIMED: ContractMap = { extends: "pool", timeline: { queue_timeout_ms: 20_000 } };

export const timeoutFaults: ContractFault[] = [
  {
    name: "timeout-a-moment-early",
    summary: "A step is refused a millisecond before its timeout.",
    invariant: "no-false-refusal",
    contract: TIMED,
    mistakes: retimed(({ queue_timeout_ms: ms }) => ({ queue_timeout_ms: ms && ms - 1 })),
  },
  {
    name: "timeout-needs-traffic",
    summary: "Timeouts are looked for only when a step arrives.",
    invariant: "queue-timeout",
    contract: TIMED,
    pool: (sound) => ({
      expire() {},
      submit(step, pool) {
        sound.expire(pool);
        sound.submit(step, pool);
      },
    }),
  },
  {
    name: "one-timer-for-the-queue",
    summary: "Each step that is queued starts the timeout of all the others afresh.",
    invariant: "queue-timeout",
    contract: TIMED,
    pool: (sound) => ({
      defer(step, pool) {
        sound.defer(step, pool);
        for (const other of pool.waiting) recordOf(other, pool).queuedAt = pool.now;
      },
    }),
  },
  {
    name: "requeued-never-times-out",
    summary: "A step that waits a second time gets no timer.",
    invariant: "queue-timeout",
    contract: TIMED,
    pool: (sound) => ({
      requeue(steps, pool) {
        sound.requeue(steps, pool);
        for (const step of steps) recordOf(step, pool).queuedAt = Number.POSITIVE_INFINITY;
      },
    }),
  },
  {
    name: "timer-outlives-cancel",
    summary: "The timer of a waiting step is not stopped when it is cancelled, and refuses it later.",
    invariant: "given-once",
    contract: TIMED,
    pool(sound) {
      const cancelled = new Set<Step>();
      return {
        cancel(step, pool) {
          if (pool.waiting.includes(step)) cancelled.add(step);
          sound.cancel(step, pool);
        },
        expire(pool) {
          for (const step of cancelled) if (sound.hasTimedOut(step, pool) && cancelled.delete(step)) refuse(step, pool);
          sound.expire(pool);
        },
      };
    },
  },
];
