import type { ContractMap } from "../../../contract/types.js";
import { everyone, type Member, type Pool } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { queued } from "./fault.js";

function restarted(timeline: ContractMap["timeline"] = {}): ContractMap {
  return queued({ ...timeline, events: ["restart", ...(timeline.events ?? [])] });
}

/** For `pool`: the new router starts on a state that is wrong in this way, and gives out what it then can. */
function loading(mistake: (pool: Pool) => void): ContractFault["pool"] {
  return (sound) => ({
    restart(pool) {
      sound.restart(pool);
      mistake(pool);
      pool.parts.wake(everyone(pool), pool);
    },
  });
}

export const restartFaults: ContractFault[] = [
  {
    name: "restart-loses-queue",
    summary: "The waiting steps are kept only in memory.",
    invariant: "no-idle-wait",
    contract: restarted(),
    pool: loading(({ waiting }) => waiting.splice(0)),
  },
  {
    name: "restart-frees-slots",
    summary: "After a restart, every agent is taken to be idle.",
    invariant: "within-slots",
    contract: restarted(),
    pool: loading((pool) => {
      for (const step of [...pool.running.keys()]) pool.parts.release(step, pool);
    }),
  },
  {
    name: "restart-reruns-steps",
    summary: "After a restart, the steps that were running are given again.",
    invariant: "given-once",
    contract: restarted(),
    pool: loading((pool) => {
      const steps = [...pool.running.keys()];
      for (const step of steps) pool.parts.release(step, pool);
      pool.parts.requeue(steps, pool);
    }),
  },
  {
    name: "restart-reverses-queue",
    summary: "The stored queue is read back newest first.",
    invariant: "first-come",
    contract: restarted(),
    pool: loading(({ waiting }) => waiting.reverse()),
  },
  {
    name: "restart-orphans-steps",
    summary: "The new router knows each agent's load but not its steps, so their results free no slot.",
    invariant: "no-idle-wait",
    contract: restarted(),
    pool: loading(({ running }) => running.clear()),
  },
  {
    name: "restart-merges-agents",
    summary: "The stored agents come back under one key, so that only the last gets steps.",
    invariant: "no-idle-wait",
    contract: restarted(),
    pool: loading((pool) => {
      for (const { agent } of everyone(pool).slice(0, -1)) pool.members.delete(agent.id);
    }),
  },
  {
    name: "restart-undoes-updates",
    summary: "A change of slots is not stored, so an agent comes back with those that it first had.",
    invariant: "within-slots",
    contract: restarted({ events: ["update"] }),
    pool(sound) {
      const stored = new Map<Member, number | undefined>();
      const restore = loading(() => {
        for (const [member, slots] of stored) member.agent = { ...member.agent, slots };
      });
      return {
        ...restore?.(sound),
        update(agent, member, pool) {
          if (!stored.has(member)) stored.set(member, member.agent.slots);
          sound.update(agent, member, pool);
        },
      };
    },
  },
];
