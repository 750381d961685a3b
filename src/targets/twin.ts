import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Target } from "./target.js";

/** A second process of a target, to see whether it answers as the first does. */
export type Twin = Pick<Target, "ask" | "close">;

/** The first process has Python's hash seed 0. This one is fixed too, so that a difference between the two replays. */
const HASH_SEED = 1;

const NO_ANSWER: Answer = { unplayable: "a second process of the target gave no answer" };

/**
 * It is started again whenever it has been idle, so each trial of a failure meets a fresh process, while a search, which has
 * many requests in flight, pays for one start in each batch.
 *
 * A router may hold a port or a lock that keeps a second process from running, which is
 * no defect. So an outage is never passed on, and a twin that fails before it has answered is not started again.
 */
export function twinOf(open: (hashSeed: number) => Promise<Target>): Twin {
  let opened: Promise<Target> | undefined;
  let inFlight = 0;
  let hasAnswered = false;
  let isClosed = false;

  async function close(): Promise<void> {
    isClosed = true;
    await (await opened)?.close();
  }

  async function ask(scenario: Scenario): Promise<Answer> {
    if (isClosed) return NO_ANSWER;
    if (inFlight++ === 0) opened = opened?.then(restarted) ?? open(HASH_SEED);
    const answer = await opened?.then((target) => target.ask(scenario)).catch(unlessItNeverStarts);
    inFlight--;
    if (answer && !("outage" in answer)) {
      hasAnswered = true;
      return "decisions" in answer ? { ...answer, fromSecondProcess: true } : answer;
    }
    if (!hasAnswered) await close();
    return NO_ANSWER;
  }

  return { ask, close };
}

async function restarted(target: Target): Promise<Target> {
  await target.restart();
  return target;
}

function unlessItNeverStarts(error: unknown): undefined {
  if (!(error instanceof UsageError)) throw error;
}
