import { packageFile } from "../../package.js";
import type { TargetSpec } from "../../targets/target.js";
import type { Client, Connection } from "../client.js";
import { addTally } from "../tally.js";
import { range } from "./examine-all.js";
import { BLOCK, type Found, find, type Search } from "./find.js";

/** What a worker thread is sent. */
export interface Assignment {
  search: Search;
  spec: TargetSpec;
  timeout?: number;
  deadline: number;
  /** Counters that all the threads share, at the places named below. */
  shared: Int32Array;
}

export const [BLOCKS_TAKEN, SCENARIOS_DONE, ABORTED] = [0, 1, 2];
const PAST_THE_LAST_BLOCK = 2 ** 30;
export const POLL_MS = 50;

/** `--workers`: shares a search among this thread and `workers - 1` others, each with its own copy of the target. */
export async function findOnThreads(
  search: Search,
  client: Client,
  { spec, timeout, signal, workers }: Connection & { workers: number },
  onProgress: (done: number) => void,
): Promise<Found> {
  const shared = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT));
  const assignment: Assignment = { search, spec, timeout, deadline: client.budget.deadline, shared };
  const abort = (): number => Atomics.store(shared, ABORTED, 1);
  const ticker = setInterval(() => (signal?.aborted ? abort() : onProgress(shared[SCENARIOS_DONE] ?? 0)), POLL_MS);

  const { Tinypool } = await import("tinypool");
  const filename = packageFile("dist/engine/1-find/worker-thread.js");
  const pool = new Tinypool({ filename, minThreads: workers - 1, maxThreads: workers - 1 });
  const others = Array.from({ length: workers - 1 }, (): Promise<Found> => pool.run(assignment));
  const own = findPart(assignment, client);
  // Every thread must close its target before the pool goes, even when another has failed.
  await Promise.all([own, ...others].map((part) => part.catch(abort)));
  clearInterval(ticker);
  await pool.destroy();

  // This thread's error is thrown first, since one from a worker has lost its class on the way.
  const parts = [await own, ...(await Promise.all(others))];
  return {
    tally: parts.map(({ tally }) => tally).reduce((total, part) => addTally(total, part)),
    outcomes: new Map(parts.flatMap(({ outcomes }) => [...outcomes])),
    gaveUp: parts.find(({ gaveUp }) => gaveUp)?.gaveUp,
    warnings: parts.flatMap(({ warnings }) => warnings),
  };
}

/** Takes blocks of scenarios until none is left. A thread that gives up on the target leaves none for the others. */
export async function findPart({ search, shared }: Assignment, client: Client): Promise<Found> {
  // A framework is so slow that a whole run is hardly more than one usual block.
  const block = search.contract.handoffs ? 10 : BLOCK;
  function* indexes(): Generator<number> {
    for (;;) {
      const start = (Math.floor(search.from / block) + Atomics.add(shared, BLOCKS_TAKEN, 1)) * block;
      if (start >= search.to) return;
      yield* range(Math.max(start, search.from), Math.min(start + block, search.to));
    }
  }
  const onProgress = (): number => Atomics.add(shared, SCENARIOS_DONE, 1);
  const found = await find(search, client, { indexes: indexes(), onProgress });
  if (found.gaveUp) Atomics.store(shared, BLOCKS_TAKEN, PAST_THE_LAST_BLOCK);
  return found;
}
