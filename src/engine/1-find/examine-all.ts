import { unlessStopped } from "../client.js";
import type { Examination } from "../examine.js";
import { INTERRUPTED } from "../result.js";
import { count, type Tally } from "../tally.js";
import { hangsOften, type OutageLimit } from "./outage-limit.js";

interface Sweep {
  /** Makes and examines the scenario with this number. */
  examineAt(index: number): Promise<Examination>;
  /** How many scenarios to keep in flight. */
  window: number;
  outageLimit: OutageLimit;
  timeout: number;
  /** Once true, no more scenarios are started. */
  shouldStop(): boolean;
  onScenario?(): void;
  tally: Tally;
}

/** Counts scenarios `from` up to `to`, in order, however many are in flight. It returns why it gave up, if it did. */
export async function sweep(from: number, to: number, job: Sweep): Promise<string | undefined> {
  const flying: Promise<Examination>[] = [];
  // Hangs are noted as they come, since the scenario that is next to be counted may be queued behind dozens of them.
  const hung = new Map<number, Examination>();
  let tooMany = false;
  let stopWaiting = (): void => {};
  async function examineAt(index: number): Promise<Examination> {
    const examination = await job.examineAt(index);
    if (!examination.counterexamples.some(({ symptom }) => symptom === "timeout")) return examination;
    tooMany ||= hangsOften(hung.set(index, examination).size, index - from + 1, job.timeout);
    if (tooMany) stopWaiting();
    return examination;
  }

  let next = from;
  let stopped: string | undefined;
  const onStop = (why: string): void => {
    stopped = why || INTERRUPTED;
  };
  for (let index = from; index < to; index++) {
    while (next < to && flying.length < job.window && !job.shouldStop()) {
      const examining = examineAt(next++);
      // If an earlier one ends the sweep, nothing awaits this one.
      examining.catch(() => {});
      flying.push(examining);
    }
    const oldest = flying.shift();
    if (!oldest) return undefined;
    const examination = await unlessStopped(
      new Promise<Examination | undefined>((resolve, reject) => {
        stopWaiting = () => resolve(undefined);
        oldest.then(resolve, reject);
      }),
      onStop,
    );
    if (tooMany) {
      for (const [at, hang] of hung) if (at >= index) count(job.tally, hang, at);
      return `The target hung on ${hung.size} scenarios.`;
    }
    if (!examination) return stopped;
    count(job.tally, examination, index);
    job.onScenario?.();
    const reason = job.outageLimit(examination.counterexamples);
    if (reason) return reason;
  }
  return undefined;
}
