import type { Budget } from "../budget.js";
import { OUT_OF_TIME, unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import type { Examination } from "../examine.js";
import { count, type Tally } from "../tally.js";
import { outageLimit } from "./outage-limit.js";

interface Job {
  /** The numbers of the scenarios to examine. */
  indexes: Iterator<number>;
  examineAt(index: number): Promise<Examination>;
  /** How many scenarios the target can take at once just now. */
  window(): number;
  timeout: number;
  budget: Budget;
  tally: Tally;
  onCounted?(examination: Examination, index: number): void;
}

/** Under `--time`, the target is given no more work ahead than it can do in this long. */
const WORK_AHEAD_MS = 250;
/** What the later stages are expected to need for one defect id: this long, and as long as this many scenarios take. */
const FOR_EACH_ID = { ms: 1000, scenarios: 500 };

/**
 * Examines scenarios, many at once, and counts each as it finishes. It ends when none is left, or when the rest of
 * `--time` is needed for the later stages. If it had to end for any other reason, it returns that reason.
 */
export function examineAll(job: Job): Promise<string | undefined> {
  const { tally, budget } = job;
  const [began, time] = [Date.now(), budget.msLeft];
  const tooManyOutages = outageLimit(job.timeout);
  let inFlight = 0;
  let ended = false;

  function hasRoom(): boolean {
    if (time === Infinity) return inFlight < job.window();
    // One scenario goes alone, to learn how fast the target is.
    if (tally.runs === 0) return inFlight < 1;
    const msEach = (Date.now() - began) / tally.runs;
    const forFailures = tally.firstSeen.size * (FOR_EACH_ID.ms + FOR_EACH_ID.scenarios * msEach);
    const keptBack = Math.min(time / 2, time / 10 + forFailures);
    return budget.msLeft > keptBack && inFlight < Math.min(job.window(), WORK_AHEAD_MS / msEach);
  }

  // If the time ran out while a failure's cause was being sought, it may be a known defect under another id. It is then
  // left out.
  const isKnown = ({ symptom, situation }: Counterexample): boolean =>
    [...tally.firstSeen.values()].some(
      ({ counterexample: known }) => known.symptom === symptom && known.situation === situation,
    );

  return new Promise((resolve, reject) => {
    function end(why?: string): void {
      ended = true;
      resolve(why);
    }

    async function examineOne(index: number): Promise<void> {
      inFlight++;
      let stopped: string | undefined;
      const examination = await unlessStopped(job.examineAt(index), (why) => {
        stopped = why;
      });
      inFlight--;
      if (ended) return;
      if (examination && !(budget.isSpent() && examination.counterexamples.some(isKnown))) {
        count(tally, examination, index);
        job.onCounted?.(examination, index);
        stopped = tooManyOutages(examination.counterexamples);
      }
      if (stopped && stopped !== OUT_OF_TIME) end(stopped);
      else startMore();
    }

    function startMore(): void {
      while (!budget.isSpent() && hasRoom()) {
        const { done, value: index } = job.indexes.next();
        if (done) break;
        examineOne(index).catch((error) => {
          ended = true;
          reject(error);
        });
      }
      if (inFlight === 0) end();
    }
    startMore();
  });
}

export function* range(from: number, to: number): Generator<number> {
  for (let index = from; index < to; index++) yield index;
}
