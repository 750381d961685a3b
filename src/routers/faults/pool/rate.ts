import type { ContractMap } from "../../../contract/types.js";
import type { Member, Pool } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { queued, retimed } from "./fault.js";

function limited(window: "sliding" | "any", timeline: ContractMap["timeline"] = {}): ContractMap {
  const rate = { limit: "agent.rpm", per_ms: 60_000, window };
  return queued({ rate, ...timeline }, { fields: { agent: { rpm: [null, 1, 2, 3] } } });
}

const SLIDING = limited("sliding");

/** For `pool`: each limit is changed before it is applied. */
function limiting(change: (limit: number) => number): ContractFault["pool"] {
  return (sound) => ({
    isWithinRate(member, pool) {
      const limit = pool.limitOf(member.agent);
      return sound.isWithinRate(member, { ...pool, limitOf: () => limit && change(limit) });
    },
  });
}

/** For `mistakes`: the window has another length. */
function lasting(change: (ms: number) => number): ContractFault["mistakes"] {
  return retimed(({ rate }) => ({ rate: rate && { ...rate, per_ms: change(rate.per_ms) } }));
}

/** For `pool`: the limiter sees only these of the times at which the member was given steps. */
function counting(times: (member: Member, pool: Pool) => number[]): ContractFault["pool"] {
  return (sound) => ({
    isWithinRate: (member, pool) => sound.isWithinRate({ ...member, givenAt: times(member, pool) }, pool),
  });
}

export const rateFaults: ContractFault[] = [
  {
    name: "limit-one-over",
    summary: "An agent gets one step more than its limit.",
    invariant: "within-rate",
    contract: limited("any"),
    pool: limiting((limit) => limit + 1),
  },
  {
    name: "limit-one-under",
    summary: "An agent gets one step fewer than its limit.",
    invariant: "no-idle-wait",
    contract: SLIDING,
    pool: limiting((limit) => limit - 1),
  },
  {
    name: "window-ends-early",
    summary: "A step stops counting a millisecond too soon.",
    invariant: "within-rate",
    contract: SLIDING,
    mistakes: lasting((ms) => ms - 1),
  },
  {
    name: "window-in-seconds",
    summary: "The window's length is taken for seconds in one place, so it is a thousandth of what it should be.",
    invariant: "within-rate",
    contract: limited("any"),
    mistakes: lasting((ms) => Math.ceil(ms / 1000)),
  },
  {
    name: "fixed-window",
    summary: "The count starts afresh on the minute, though a sliding window was promised.",
    invariant: "within-rate",
    contract: SLIDING,
    pool: counting(({ givenAt }, { now, timeline }) =>
      givenAt.filter((time) => time >= now - (now % (timeline.rate?.per_ms ?? 1))),
    ),
  },
  {
    name: "count-never-expires",
    summary: "An agent that has reached its limit stays there, however long it is idle.",
    invariant: "no-idle-wait",
    contract: SLIDING,
    pool: counting(({ givenAt }, { now }) => givenAt.map(() => now)),
  },
  {
    name: "limit-shared-by-fleet",
    summary: "Every agent's steps count against each agent's limit.",
    invariant: "no-idle-wait",
    contract: SLIDING,
    pool: counting((_, { members }) => [...members.values()].flatMap(({ givenAt }) => givenAt).sort((a, b) => a - b)),
  },
  {
    name: "failure-refunded",
    summary: "A step that fails no longer counts against the limit.",
    invariant: "within-rate",
    contract: limited("sliding", { events: ["fail"] }),
    pool: (sound) => ({
      failed(member, pool) {
        member.givenAt.pop();
        sound.failed(member, pool);
      },
    }),
  },
  {
    name: "queue-skips-limiter",
    summary: "A step that is taken from the queue is not counted against the limit.",
    invariant: "within-rate",
    contract: SLIDING,
    pool: (sound) => ({
      give(step, member, pool) {
        const hasWaited = pool.waiting.includes(step);
        sound.give(step, member, pool);
        if (hasWaited) member.givenAt.pop();
      },
    }),
  },
];
