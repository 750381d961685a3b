import type { TimelineKeys } from "../../../contract/types.js";
import { isCooling } from "../../pool/health.js";
import { everyone, type Member } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { ASLEEP, retimed, using } from "./fault.js";

type Breaker = NonNullable<TimelineKeys["breaker"]>;

function tuned(change: (breaker: Breaker) => Partial<Breaker>): ContractFault["mistakes"] {
  return retimed(({ breaker }) => ({ breaker: breaker && { ...breaker, ...change(breaker) } }));
}

export const breakerFaults: ContractFault[] = [
  {
    name: "opens-one-late",
    summary: "The breaker opens one failure too late.",
    invariant: "healthy-only",
    contract: "pool",
    mistakes: tuned(({ failures }) => ({ failures: failures + 1 })),
  },
  {
    name: "opens-one-early",
    summary: "The breaker opens one failure too soon.",
    invariant: "no-idle-wait",
    contract: "pool",
    mistakes: tuned(({ failures }) => ({ failures: failures - 1 })),
  },
  {
    name: "cooldown-halved",
    summary: "The breaker lets steps through half-way into its cooldown.",
    invariant: "healthy-only",
    contract: "pool",
    mistakes: tuned(({ cooldown_ms }) => ({ cooldown_ms: cooldown_ms / 2 })),
  },
  {
    name: "open-for-good",
    summary: "A breaker that has opened never lets another step through.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: () => ({ isTrusted: ({ openedAt }) => openedAt === undefined }),
  },
  {
    name: "cooldown-wakes-nobody",
    summary: "When a cooldown ends, the waiting steps are not offered to the agent.",
    invariant: "no-idle-wait",
    contract: { timeline: { queue: "fifo", breaker: { failures: 3, cooldown_ms: 60_000 } } },
    pool: (sound) => ({ wait: (ms, pool) => using(ASLEEP, pool, () => sound.wait(ms, pool)) }),
  },
  {
    name: "success-keeps-count",
    summary: "A success does not reset the count, so failures that are not in a row open the breaker.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({ succeeded: (member, pool) => member.openedAt !== undefined && sound.succeeded(member, pool) }),
  },
  {
    name: "cancel-counts-as-failure",
    summary: "A running step that is cancelled counts against its agent.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({
      cancel(step, pool) {
        const member = pool.running.get(step);
        if (member) sound.failed(member, pool);
        sound.cancel(step, pool);
      },
    }),
  },
  {
    name: "overload-opens-breaker",
    summary: "Each step of a burst that finds an agent full counts as a failure of that agent.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({
      burst(steps, pool) {
        const defer: typeof sound.defer = (step) => {
          for (const member of everyone(pool)) if (!sound.hasSlot(member, pool)) sound.failed(member, pool);
          sound.defer(step, pool);
        };
        using({ defer }, pool, () => sound.burst(steps, pool));
      },
    }),
  },
  {
    name: "one-breaker-for-all",
    summary: "An agent's failure counts against every agent.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({
      failed(_, pool) {
        for (const member of everyone(pool)) sound.failed(member, pool);
      },
    }),
  },
  {
    name: "heartbeat-closes-breaker",
    summary: "A heartbeat closes an open breaker.",
    invariant: "healthy-only",
    contract: "pool",
    pool: (sound) => ({
      heartbeat: (member, pool) => sound.heartbeat(Object.assign(member, { openedAt: undefined }), pool),
    }),
  },
  {
    name: "opens-only-once",
    summary: "A breaker that has opened and closed never opens again.",
    invariant: "healthy-only",
    contract: "pool",
    pool(sound) {
      const opened = new Set<Member>();
      return {
        failed(member, pool) {
          if (member.openedAt !== undefined || !opened.has(member)) sound.failed(member, pool);
          if (member.openedAt !== undefined) opened.add(member);
        },
      };
    },
  },
  {
    name: "never-fully-closes",
    summary: "After a good trial step, the agent is still held to one step at a time.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({ succeeded: (member, pool) => member.openedAt === undefined && sound.succeeded(member, pool) }),
  },
  {
    name: "second-cooldown-endless",
    summary: "If the trial step fails, no second trial is ever made.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({
      failed(member, pool) {
        const wasOnTrial = member.openedAt !== undefined && !isCooling(member, pool);
        sound.failed(member, pool);
        if (wasOnTrial) member.openedAt = Number.POSITIVE_INFINITY;
      },
    }),
  },
  {
    name: "cancelled-trial-sticks",
    summary: "If the trial step is cancelled, the breaker waits for its result for ever.",
    invariant: "no-idle-wait",
    contract: "pool",
    pool: (sound) => ({
      cancel(step, pool) {
        const member = pool.running.get(step);
        if (member?.openedAt !== undefined && !isCooling(member, pool)) member.openedAt = Number.POSITIVE_INFINITY;
        sound.cancel(step, pool);
      },
    }),
  },
];
