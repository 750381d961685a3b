import type { Step } from "../../../scenario/types.js";
import { everyone, type Member, runningOn } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { queued } from "./fault.js";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const WITH_WAITS = queued({ events: ["wait"] });
const NO_QUEUE = { timeline: { events: ["wait" as const], slots: true } };

/** For `pool`: a member gets no step if `isDropped` says so, given how long ago it last started or ended one. */
function dropping(isDropped: (quietFor: number, member: Member) => boolean): ContractFault["pool"] {
  return (sound) => {
    const lastActive = new Map<Member, number>();
    return {
      give(step, member, pool) {
        lastActive.set(member, pool.now);
        sound.give(step, member, pool);
      },
      release(step, pool) {
        const member = sound.release(step, pool);
        if (member) lastActive.set(member, pool.now);
        return member;
      },
      isAlive: (member, pool) =>
        sound.isAlive(member, pool) && !isDropped(pool.now - (lastActive.get(member) ?? member.heardAt), member),
    };
  };
}

export const idleFaults: ContractFault[] = [
  {
    name: "forgotten-when-idle",
    summary: "An agent that has run nothing for a minute is forgotten, though the contract has no heartbeat.",
    invariant: "no-false-refusal",
    contract: NO_QUEUE,
    pool: dropping((quietFor, { load }) => load === 0 && quietFor > MINUTE),
  },
  {
    name: "long-step-frees-slot",
    summary: "A step that has run for an hour is taken to be dead, and its slot is given out again.",
    invariant: "within-slots",
    contract: WITH_WAITS,
    pool(sound) {
      const startedAt = new Map<Step, number>();
      return {
        give(step, member, pool) {
          startedAt.set(step, pool.now);
          sound.give(step, member, pool);
        },
        wait(ms, pool) {
          for (const step of everyone(pool).flatMap((member) => runningOn(member, pool))) {
            if (pool.now + ms - (startedAt.get(step) as number) > HOUR) sound.release(step, pool);
          }
          sound.wait(ms, pool);
        },
      };
    },
  },
  {
    name: "busy-agent-taken-for-hung",
    summary: "An agent that has been on one step for a day gets no more, though it has a free slot.",
    invariant: "no-idle-wait",
    contract: WITH_WAITS,
    pool: dropping((quietFor, { load }) => load > 0 && quietFor > DAY),
  },
];
