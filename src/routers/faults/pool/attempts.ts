import type { ContractMap, TimelineKeys } from "../../../contract/types.js";
import { admit } from "../../contract/admit.js";
import { recordOf, runningOn } from "../../pool/pool.js";
import type { ContractFault } from "../contract/fault.js";
import { ASLEEP, retimed, using } from "./fault.js";

type Attempts = NonNullable<TimelineKeys["attempts"]>;

function retrying(attempts: Partial<Attempts>, timeline: ContractMap["timeline"] = {}): ContractMap {
  return { extends: "pool", timeline: { on_fail: "retry", attempts, ...timeline } };
}

/** For `mistakes`: the router keeps other attempts than it promised. */
function miscounting(change: (attempts: Attempts) => Partial<Attempts>): ContractFault["mistakes"] {
  return retimed(({ attempts }) => ({ attempts: attempts && { ...attempts, ...change(attempts) } }));
}

const CAPPED = retrying({ max: 2 });
const OWED = retrying({ max: 3, owed: true });
const ELSEWHERE = retrying({ elsewhere: true });
const FINAL = retrying({ final: true });

export const attemptFaults: ContractFault[] = [
  {
    name: "one-attempt-too-many",
    summary: "`max` is taken to count the retries, and not the attempts.",
    invariant: "attempts-capped",
    contract: CAPPED,
    mistakes: miscounting(({ max }) => ({ max: max && max + 1 })),
  },
  {
    name: "attempts-counted-by-agent",
    summary: "Each agent counts a step's failures for itself.",
    invariant: "attempts-capped",
    contract: CAPPED,
    pool: () => ({
      hasAttemptsLeft(step, pool) {
        const { failedOn } = recordOf(step, pool);
        return failedOn.filter((id) => id === failedOn.at(-1)).length !== pool.timeline.attempts?.max;
      },
    }),
  },
  {
    name: "requeue-resets-attempts",
    summary: "A step whose agent leaves is queued as a new one, with no failures.",
    invariant: "attempts-capped",
    contract: CAPPED,
    pool: (sound) => ({
      leave(member, pool) {
        for (const step of runningOn(member, pool)) pool.records.delete(step);
        sound.leave(member, pool);
      },
    }),
  },
  {
    name: "one-attempt-too-few",
    summary: "A step is given up one failure before `max`.",
    invariant: "no-false-refusal",
    contract: OWED,
    mistakes: miscounting(({ max }) => ({ max: max && max - 1 })),
  },
  {
    name: "failed-step-forgotten",
    summary: "A step that fails is not queued again.",
    invariant: "no-idle-wait",
    contract: OWED,
    pool: () => ({ retry: (_, member, pool) => pool.parts.wake([member], pool) }),
  },
  {
    name: "retry-wakes-nobody",
    summary: "A retry is queued, and is not offered to anyone until something else happens.",
    invariant: "no-idle-wait",
    contract: OWED,
    pool: (sound) => ({
      retry(step, member, pool) {
        pool.parts.wake([member], pool);
        using(ASLEEP, pool, () => sound.retry(step, member, pool));
      },
    }),
  },
  {
    name: "only-agent-ends-retries",
    summary: "A step that fails on the only eligible agent is dropped, though another may join.",
    invariant: "no-idle-wait",
    contract: OWED,
    pool: (sound) => ({
      retry(step, member, pool) {
        if (admit(pool.requestFor(step)).agents.length > 1) sound.retry(step, member, pool);
        else pool.parts.wake([member], pool);
      },
    }),
  },
  {
    name: "retry-in-place",
    summary: "A retry goes to the best agent, even if that is the one which failed it.",
    invariant: "retry-elsewhere",
    contract: ELSEWHERE,
    mistakes: miscounting(() => ({ elsewhere: false })),
  },
  {
    name: "only-last-failure-shunned",
    summary: "A retry avoids the agent that failed it last, and goes back to the one before.",
    invariant: "retry-elsewhere",
    contract: ELSEWHERE,
    pool: (sound) => ({
      shun(agents, step, pool) {
        const others = agents.filter(({ id }) => id !== recordOf(step, pool).failedOn.at(-1));
        return others.length > 0 ? others : sound.shun(agents, step, pool);
      },
    }),
  },
  {
    name: "session-beats-elsewhere",
    summary: "A retry stays with its session's agent, though that has just failed it.",
    invariant: "retry-elsewhere",
    contract: ELSEWHERE,
    pool: (sound) => ({
      shun: (agents, step, pool) => (step.session === undefined ? sound.shun(agents, step, pool) : agents),
    }),
  },
  {
    name: "final-error-retried",
    summary: "A failure that no retry can cure is retried like any other.",
    invariant: "attempts-capped",
    contract: FINAL,
    mistakes: miscounting(() => ({ final: false })),
  },
  {
    name: "final-only-at-first",
    summary: "Only a step's first failure is asked whether it is final.",
    invariant: "attempts-capped",
    contract: FINAL,
    pool: (sound) => ({
      isFinal: (step, pool) => recordOf(step, pool).failedOn.length === 1 && sound.isFinal(step, pool),
    }),
  },
  {
    name: "final-for-that-agent",
    summary: "A final failure is put down to the agent, so the step is retried if another is eligible.",
    invariant: "attempts-capped",
    contract: FINAL,
    pool: (sound) => ({
      isFinal: (step, pool) => sound.isFinal(step, pool) && admit(pool.requestFor(step)).agents.length < 2,
    }),
  },
];
