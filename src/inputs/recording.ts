import { createHash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { InputHash } from "../result/provenance.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Scenario } from "../scenario/types.js";
import { decode, limitSize, onDisk, statFile } from "./file.js";
import { LIMITS } from "./limits.js";
import { readWritten } from "./own-formats.js";
import { refuseTypos } from "./schema/near-keys.js";
import { refuseLaterVersion } from "./syntax/documents.js";
import { parseJson } from "./syntax/json.js";
import { has, inside, refuseAt, valueAt } from "./syntax/source.js";
import { refuse } from "./wording.js";

export interface RecordedRow {
  line: number;
  scenario: Scenario;
  /** Unchecked: what is wrong with them is the router's defect, not the file's. */
  decisions: unknown;
}

interface Recording {
  rows: AsyncIterable<RecordedRow>;
  /** Of the whole file, even if `rows` was left early. */
  hash(): InputHash;
}

const CHUNK_BYTES = 2 ** 16;
const NEWLINE = 0x0a;

/** Reads one row at a time, so that memory does not grow with the file. */
export function openRecording(path: string): Recording {
  const canReread = statFile(path).isFile();
  const hash = createHash("sha256");
  let finished = false;
  async function* rows(): AsyncGenerator<RecordedRow> {
    let empty = true;
    for await (const [line, text] of linesOf(path, (chunk) => hash.update(chunk))) {
      if (text.trim() === "") continue;
      empty = false;
      yield readRow(path, text, line);
    }
    finished = true;
    if (empty) refuse(path, undefined, "this recording is empty.");
  }
  return {
    rows: rows(),
    hash: () => ({ path, sha256: finished || !canReread ? hash.copy().digest("hex") : hashOf(path) }),
  };
}

function readRow(path: string, text: string, line: number): RecordedRow {
  if (!/^\s*\{\s*\S/.test(text)) {
    refuse(path, line, 'a recording has one {"scenario": ..., "decisions": [...]} on each line, and this is not one.');
  }
  const row = parseJson(path, text, line);
  refuseLaterVersion(row);
  refuseTypos(row, ["scenario", "decisions"]);
  for (const key of ["scenario", "decisions"]) {
    if (!has(row.value, key)) refuseAt(row, [], `this is no row of a recording: "${key}" is missing.`);
  }
  const { scenario } = readWritten(inside(row, "scenario"));
  return { line, scenario: withDefaults(scenario), decisions: valueAt(row.value, ["decisions"]) };
}

/** Unlike readline, this stops at an endless line, and refuses what is not UTF-8. */
async function* linesOf(path: string, onChunk: (chunk: Buffer) => void): AsyncGenerator<[number, string]> {
  let line = 1;
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for (const chunk of chunksOf(path)) {
    onChunk(chunk);
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const tail = chunk.subarray(start, end);
      yield [line, decode(pending.length > 0 ? Buffer.concat([...pending, tail]) : tail, path, line)];
      [line, start, pending, pendingBytes] = [line + 1, end + 1, [], 0];
    }
    pending.push(Buffer.from(chunk.subarray(start)));
    pendingBytes += chunk.length - start;
    limitSize(path, pendingBytes, LIMITS.recordingLineBytes, "one line of a recording", line);
    // Lets Ctrl-C and timers through.
    await setImmediate();
  }
  yield [line, decode(Buffer.concat(pending), path, line)];
}

/** Every chunk is the same buffer, filled again. */
function* chunksOf(path: string): Generator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  const descriptor = onDisk(path, () => openSync(path, "r"));
  const read = (): number => onDisk(path, () => readSync(descriptor, buffer));
  try {
    for (let size = read(); size > 0; size = read()) yield buffer.subarray(0, size);
  } finally {
    closeSync(descriptor);
  }
}

function hashOf(path: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(path)) hash.update(chunk);
  return hash.digest("hex");
}
