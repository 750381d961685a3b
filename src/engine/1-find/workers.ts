import { packageFile } from "../../package.js";
import type { Client } from "../client.js";
import { addTally } from "../tally.js";
import { BOARD, type Survey, type Surveyed, survey } from "./find.js";

const PROGRESS_MS = 100;

interface Crew {
  /** This thread is one of them. */
  workers: number;
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

/** Runs a survey on this thread and `workers - 1` others, each with its own target. */
export async function surveyTogether(
  plan: Omit<Survey, "board">,
  client: Client,
  { workers, signal, onProgress }: Crew,
): Promise<Surveyed> {
  const board = new Int32Array(new SharedArrayBuffer(BOARD.size * Int32Array.BYTES_PER_ELEMENT));
  const shared = { ...plan, board };
  const interrupt = (): void => void board.fill(1, BOARD.stop);
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);
  const ticker = setInterval(() => onProgress?.(board[BOARD.scenariosDone] ?? 0), PROGRESS_MS);

  const others = workers - 1;
  const filename = packageFile("dist/engine/1-find/find.js");
  const pool =
    others > 0
      ? new (await import("tinypool")).Tinypool({ filename, minThreads: others, maxThreads: others })
      : undefined;
  const parts: Promise<Surveyed>[] = [
    ...Array.from({ length: others }, () => pool?.run(shared) as Promise<Surveyed>),
    survey(shared, client),
  ];
  // Every thread must close its target before the pool goes, even when another has failed.
  await Promise.all(parts.map((part) => part.catch(interrupt)));
  clearInterval(ticker);
  signal?.removeEventListener("abort", interrupt);
  await pool?.destroy();

  // This thread's error comes first: one from a worker has lost its class on the way.
  await parts.at(-1);
  const done = await Promise.all(parts);
  return {
    tally: done.map(({ tally }) => tally).reduce((total, part) => addTally(total, part)),
    marked: {
      marks: Object.assign([], ...done.map(({ marked }) => marked.marks)),
      samples: Object.assign([], ...done.map(({ marked }) => marked.samples)),
    },
    gaveUp: done.find(({ gaveUp }) => gaveUp)?.gaveUp,
    warnings: [...new Set(done.flatMap(({ warnings }) => warnings))],
  };
}
