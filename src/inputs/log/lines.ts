import { isUtf8 } from "node:buffer";
import { limitSize, NOT_UTF8 } from "../file.js";
import { LIMITS } from "../limits.js";
import type { LogFile } from "./entry.js";

interface Lines {
  /** The number of the first of them, from 1. */
  first: number;
  texts: string[];
}

/** A file's lines, some at a time. Unlike readline, it refuses an endless line. One that is not UTF-8 is noted, and given as blank. */
export async function* linesOf({ path, chunks, damage }: LogFile, ending: string): AsyncGenerator<Lines> {
  let first = 1;
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  const decoded = (bytes: Buffer): string[] => {
    if (isUtf8(bytes)) return bytes.toString().split(ending);
    return bytes
      .toString("latin1")
      .split(ending)
      .map((raw, index) => {
        const line = Buffer.from(raw, "latin1");
        if (isUtf8(line)) return line.toString();
        damage.note(first + index, NOT_UTF8);
        return "";
      });
  };
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(ending);
    pendingBytes += end < 0 ? chunk.length : chunk.indexOf(ending);
    limitSize(path, pendingBytes, LIMITS.recordingLineBytes, "one line of a recording", first);
    if (end < 0) {
      pending.push(chunk);
      continue;
    }
    const texts = decoded(Buffer.concat([...pending, chunk.subarray(0, end)]));
    yield { first, texts };
    [first, pending, pendingBytes] = [first + texts.length, [chunk.subarray(end + 1)], chunk.length - end - 1];
  }
  yield { first, texts: decoded(withoutCutCharacter(Buffer.concat(pending))) };
}

/** A log may be cut off in the middle of a character, after the first of its bytes. */
function withoutCutCharacter(bytes: Buffer): Buffer {
  if (isUtf8(bytes) || !bytes.toString().endsWith("\ufffd")) return bytes;
  const whole = bytes.subarray(
    0,
    bytes.findLastIndex((byte) => byte >= 0xc0),
  );
  // Only JSON has the broken character removed. In a table, that would make a cell that was cut look complete.
  return whole.toString().trimStart().startsWith("{") ? whole : bytes;
}
