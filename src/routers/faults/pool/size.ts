import type { ContractMap } from "../../../contract/types.js";
import type { ContractFault } from "../contract/fault.js";
import { queued, retimed } from "./fault.js";

function sized(timeline: ContractMap["timeline"] = {}): ContractMap {
  return queued({ size: "step.cores", ...timeline }, { fields: { step: { cores: [1, 2, 3] } } });
}

export const sizeFaults: ContractFault[] = [
  {
    name: "size-ignored",
    summary: "Every step takes one slot.",
    invariant: "within-slots",
    contract: sized(),
    mistakes: retimed(() => ({ size: undefined })),
  },
  {
    name: "one-free-slot-will-do",
    summary: "A step's size is counted once it runs, but any free slot is enough to start it.",
    invariant: "within-slots",
    contract: sized(),
    pool: (sound) => ({ fits: (member, step, pool) => sound.fits({ ...member, load: 0, extraSlots: 0 }, step, pool) }),
  },
  {
    name: "exact-fit-refused",
    summary: "A step is not given if it would take an agent's last slot beside other steps.",
    invariant: "no-idle-wait",
    contract: sized(),
    pool: (sound) => ({
      fits: (member, step, pool) =>
        member.load === 0
          ? sound.fits(member, step, pool)
          : member.load + member.extraSlots + pool.sizeOf(step) < (member.agent.slots ?? Number.POSITIVE_INFINITY),
    }),
  },
  {
    name: "frees-one-slot",
    summary: "A large step frees only one slot when it ends.",
    invariant: "no-idle-wait",
    contract: sized(),
    pool: (sound) => ({ release: (step, pool) => sound.release(step, { ...pool, sizeOf: () => 1 }) }),
  },
  {
    name: "cancel-frees-one-slot",
    summary: "A large step that is cancelled frees only one slot.",
    invariant: "no-idle-wait",
    contract: sized({ events: ["cancel"] }),
    pool: (sound) => ({
      cancel(step, pool) {
        const member = pool.running.get(step);
        if (member) member.extraSlots += pool.sizeOf(step) - 1;
        sound.cancel(step, pool);
      },
    }),
  },
];
