import { createHash } from "node:crypto";
import { addAbortSignal, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { createGunzip } from "node:zlib";
import type { InputHash } from "../../result/provenance.js";
import { STANDARD_INPUT } from "../expand-paths.js";
import { CHUNK_BYTES, chunksOf, sha256, statFile } from "../file.js";
import { LIMITS, MB } from "../limits.js";
import { refuse } from "../wording.js";

export type Chunks = AsyncIterable<Buffer>;

export interface Bytes {
  /** Unpacked, if the file is gzipped. */
  chunks: Chunks;
  /** Of the whole file as it is stored, even if `chunks` was left early. */
  hash(): InputHash;
}

const GZIP = Buffer.from([0x1f, 0x8b]);
const HOLE = Buffer.alloc(8);

export function nameOfFile(path: string): string {
  return path === STANDARD_INPUT ? "(standard input)" : path;
}

/** `onBroken` is told if a gzip stream breaks off. What came before that is still given. */
export function openBytes(path: string, onBroken: (cause: string) => void, signal?: AbortSignal): Bytes {
  const canReread = path !== STANDARD_INPUT && statFile(path).isFile();
  const hash = createHash("sha256");
  let finished = false;
  async function* stored(): Chunks {
    for await (const chunk of path === STANDARD_INPUT ? standardInput(signal) : chunksOf(path)) {
      hash.update(chunk);
      yield chunk;
      // Lets Ctrl-C and timers through.
      await setImmediate();
    }
    finished = true;
  }
  async function* chunks(): Chunks {
    const [head, all] = await peek(stored(), GZIP.length);
    yield* afterHole(GZIP.equals(head.subarray(0, GZIP.length)) ? unpacked(nameOfFile(path), all, onBroken) : all);
  }
  return {
    chunks: chunks(),
    hash: () => ({
      path: nameOfFile(path),
      sha256: finished || !canReread ? hash.copy().digest("hex") : sha256(chunksOf(path)),
    }),
  };
}

/** A log that was emptied while it was open, as by logrotate's `copytruncate`, starts with a zero for each byte that it had. */
async function* afterHole(chunks: Chunks): Chunks {
  const [head, all] = await peek(chunks, HOLE.length);
  let isInHole = HOLE.equals(head.subarray(0, HOLE.length));
  for await (const chunk of all) {
    const start: number = isInHole ? chunk.findIndex((byte) => byte !== 0) : 0;
    isInHole = start < 0;
    if (!isInHole) yield chunk.subarray(start);
  }
}

/** It ends at Ctrl-C, even if the program before it in the pipe goes on. */
async function* standardInput(signal?: AbortSignal): Chunks {
  if (process.stdin.isTTY) refuse(nameOfFile(STANDARD_INPUT), undefined, "this is a terminal. Pipe a log into it.");
  try {
    yield* signal ? addAbortSignal(signal, process.stdin) : process.stdin;
  } catch (error) {
    if (!signal?.aborted) refuse(nameOfFile(STANDARD_INPUT), undefined, `cannot be read: ${(error as Error).message}.`);
  }
}

/** At least the first `size` bytes, if there are so many, and the whole stream again. */
export async function peek(chunks: Chunks, size: number): Promise<[head: Buffer, all: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const taken: Buffer[] = [];
  for (let bytes = 0; bytes < size; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    taken.push(value);
    bytes += value.length;
  }
  async function* all(): Chunks {
    try {
      yield* taken.splice(0);
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [Buffer.concat(taken), all()];
}

/** A stretch that is packed too tightly for a real log is held back, so that a bomb is refused before it is parsed. */
async function* unpacked(path: string, packed: Chunks, onBroken: (cause: string) => void): Chunks {
  const source = Readable.from(packed, { highWaterMark: 1 });
  const gunzip = source.pipe(createGunzip({ chunkSize: CHUNK_BYTES }));
  source.on("error", (error) => gunzip.destroy(error));
  const held: Buffer[] = [];
  let [heldBytes, readBefore] = [0, 0];
  try {
    for await (const chunk of gunzip) {
      held.push(chunk);
      heldBytes += chunk.length;
      if (heldBytes <= LIMITS.gzipRatio * (gunzip.bytesWritten - readBefore)) {
        [heldBytes, readBefore] = [0, gunzip.bytesWritten];
        yield* held.splice(0);
      } else if (heldBytes > LIMITS.gzipStretchBytes) {
        const cause = `over ${LIMITS.gzipStretchBytes / MB} MB of this unpacks to more than ${LIMITS.gzipRatio} times its size`;
        refuse(path, undefined, `${cause}, the limit for gzip. If it is a real log, unpack it first.`);
      }
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    onBroken(`the gzip stream is damaged (${message}), so the rest of the log is lost.`);
  } finally {
    source.destroy();
  }
  yield* held;
}
