import type { ContractMap } from "../../../contract/types.js";
import { refuse } from "../../pool/queue.js";
import type { ContractFault } from "../contract/fault.js";
import { ASLEEP, retimed, using } from "./fault.js";

const GRAPHS: ContractMap = { extends: "pool", timeline: { dependencies: true } };

export const dependencyFaults: ContractFault[] = [
  {
    name: "after-ignored",
    summary: "A step is given at once, whatever it depends on.",
    invariant: "dependencies-first",
    contract: GRAPHS,
    mistakes: retimed(() => ({ dependencies: false })),
  },
  {
    name: "any-dependency-will-do",
    summary: "A step is given as soon as one of its dependencies has finished.",
    invariant: "dependencies-first",
    contract: GRAPHS,
    pool: () => ({ isReady: ({ after }, { finished }) => after?.some((id) => finished.has(id)) ?? true }),
  },
  {
    name: "cancelled-counts-as-finished",
    summary: "A step is given once its dependency is no longer running, even if that was cancelled.",
    invariant: "dependencies-first",
    contract: GRAPHS,
    pool: (sound) => ({
      cancel(step, pool) {
        const wasRunning = pool.running.has(step);
        sound.cancel(step, pool);
        if (wasRunning) pool.parts.unblock(step, pool);
      },
    }),
  },
  {
    name: "dependant-waits-for-traffic",
    summary:
      "A step whose last dependency finishes is queued, and is not offered to anyone until something else happens.",
    invariant: "no-idle-wait",
    contract: GRAPHS,
    pool: (sound) => ({
      finish(step, pool) {
        const wasRunning = pool.running.has(step);
        using({ unblock() {} }, pool, () => sound.finish(step, pool));
        if (wasRunning) using(ASLEEP, pool, () => sound.unblock(step, pool));
      },
    }),
  },
  {
    name: "early-finish-missed",
    summary: "A step whose dependencies finished before it arrived waits for them for ever.",
    invariant: "no-idle-wait",
    contract: GRAPHS,
    pool: (sound) => ({
      submit: (step, pool) => (step.after?.length ? pool.held.add(step) : sound.submit(step, pool)),
    }),
  },
  {
    name: "one-dependant-a-step",
    summary: "A step remembers only the last step that depends on it.",
    invariant: "no-idle-wait",
    contract: GRAPHS,
    pool: (sound) => ({
      unblock(step, pool) {
        const dependants = [...pool.held].filter(({ after }) => after?.includes(step.id));
        for (const other of dependants.slice(0, -1)) pool.held.delete(other);
        sound.unblock(step, pool);
      },
    }),
  },
  {
    name: "retried-failure-dooms",
    summary: "A step is refused when its dependency fails, though that is being retried.",
    invariant: "no-false-refusal",
    contract: { ...GRAPHS, timeline: { dependencies: true, on_fail: "retry", attempts: { owed: true } } },
    pool: (sound) => ({
      retry(step, member, pool) {
        sound.retry(step, member, pool);
        for (const other of pool.held)
          if (other.after?.includes(step.id) && pool.held.delete(other)) refuse(other, pool);
      },
    }),
  },
];
