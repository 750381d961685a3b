import type { ContractMap } from "../../../contract/types.js";
import type { Step } from "../../../scenario/types.js";
import type { Member } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { retimed, using } from "./fault.js";

const REQUEUING: ContractMap = { extends: "pool", timeline: { on_silence: "requeue" } };

export const silenceFaults: ContractFault[] = [
  {
    name: "silent-agent-keeps-steps",
    summary: "A silent agent gets no new steps, but those that it runs are never taken back.",
    invariant: "no-idle-wait",
    contract: REQUEUING,
    mistakes: retimed(() => ({ on_silence: "keep" })),
  },
  {
    name: "silence-requeues-one",
    summary: "Only one of a silent agent's steps is queued again, and the others are lost.",
    invariant: "no-idle-wait",
    contract: REQUEUING,
    pool: (sound) => ({ takeBack: (member, pool) => sound.takeBack(member, pool).slice(0, 1) }),
  },
  {
    name: "silence-leaks-slots",
    summary: "A silent agent's steps are queued again, but still fill its slots when it comes back.",
    invariant: "no-idle-wait",
    contract: REQUEUING,
    pool: (sound) => ({
      takeBack(member, pool) {
        const steps = sound.takeBack(member, pool);
        member.load += steps.length;
        return steps;
      },
    }),
  },
  {
    name: "hasty-requeue",
    summary: "Steps are taken from an agent that has been silent for half of `ttl_ms`.",
    invariant: "given-once",
    contract: REQUEUING,
    pool: (sound) => ({
      sweep(pool) {
        const half = (pool.timeline.heartbeat?.ttl_ms ?? 0) / 2;
        const isAlive = ({ heardAt }: Member): boolean => pool.now - heardAt <= half;
        using({ isAlive }, pool, () => sound.sweep(pool));
      },
    }),
  },
  {
    name: "late-result-frees-slot",
    summary: "The late result of a requeued step frees its slot a second time.",
    invariant: "within-slots",
    contract: REQUEUING,
    pool(sound) {
      const takenFrom = new Map<Step, Member>();
      return {
        takeBack(member, pool) {
          const steps = sound.takeBack(member, pool);
          for (const step of steps) takenFrom.set(step, member);
          return steps;
        },
        finish(step, pool) {
          const member = takenFrom.get(step);
          if (takenFrom.delete(step) && member && !pool.running.has(step)) member.load--;
          sound.finish(step, pool);
        },
      };
    },
  },
];
