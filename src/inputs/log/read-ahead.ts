import { setImmediate } from "node:timers/promises";
import type { Batches, Entry } from "./entry.js";
import { EntrySpool } from "./entry-spool.js";

/** The first batch that has a row, and all the batches again. */
export async function firstRows(batches: Batches<Entry>, signal?: AbortSignal): Promise<[Entry[], Batches<Entry>]> {
  let first: Entry[] = [];
  const isEnough = (entries: Entry[]): boolean => {
    first = entries;
    return entries.length > 0;
  };
  const all = await readAhead(batches, isEnough, signal);
  return [first, all];
}

/**
 * Shows each batch to `isEnough` until it says yes or the log ends, and then gives all the batches again. What was passed
 * waits on disk, since a pipe cannot be read twice, and a rare field may first come after a million rows.
 */
export async function readAhead(
  batches: Batches<Entry>,
  isEnough: (entries: Entry[]) => boolean,
  signal?: AbortSignal,
): Promise<Batches<Entry>> {
  const iterator = batches[Symbol.asyncIterator]();
  const passed = new EntrySpool();
  let last: Entry[] = [];
  while (!signal?.aborted) {
    const next = await iterator.next();
    if (next.done) break;
    for (const entry of last) passed.add(entry);
    last = next.value;
    if (isEnough(last)) break;
  }
  async function* again(): Batches<Entry> {
    try {
      for (const entries of passed.drain()) {
        yield entries;
        // Lets Ctrl-C and timers through.
        await setImmediate();
      }
      yield last;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return again();
}
