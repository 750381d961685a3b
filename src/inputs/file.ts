import { createHash } from "node:crypto";
import { closeSync, openSync, readFileSync, readSync, type Stats, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { InputHash } from "../result/provenance.js";
import { LIMITS, MB } from "./limits.js";
import { refuse } from "./wording.js";

export interface TextFile {
  path: string;
  text: string;
  hash: InputHash;
}

export const CHUNK_BYTES = 2 ** 16;
const utf8 = new TextDecoder("utf-8", { fatal: true });
export const NOT_UTF8 = "this is not UTF-8 text. Save the file as UTF-8 (from a spreadsheet: CSV UTF-8).";

export function readText(path: string): TextFile {
  const bytes = readBytes(path);
  return { path, text: decode(bytes, path), hash: { path, sha256: sha256([bytes]) } };
}

export function readBytes(path: string): Buffer {
  limitSize(path, statFile(path).size, LIMITS.jsonBytes, "a file");
  return onDisk(path, () => readFileSync(path));
}

export function* chunksOf(path: string): Generator<Buffer> {
  const descriptor = onDisk(path, () => openSync(path, "r"));
  try {
    for (;;) {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = onDisk(path, () => readSync(descriptor, buffer));
      if (size === 0) return;
      yield buffer.subarray(0, size);
    }
  } finally {
    closeSync(descriptor);
  }
}

export function sha256(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex");
}

export function decode(bytes: Uint8Array, path: string, line?: number): string {
  if (bytes.includes(0)) refuse(path, line, NOT_UTF8);
  try {
    return utf8.decode(bytes);
  } catch {
    return refuse(path, line, NOT_UTF8);
  }
}

/** A pipe counts as a file, so that `<(command)` works. */
export function statFile(path: string): Stats {
  const stats = onDisk(path, () => statSync(path));
  if (stats.isDirectory()) refuse(path, undefined, "this is a folder, and a file is needed here.");
  if (!stats.isFile() && !stats.isFIFO()) refuse(path, undefined, "this is not a file.");
  return stats;
}

export function limitSize(path: string, bytes: number, limit: number, noun: string, line?: number): void {
  if (bytes > limit) refuse(path, line, `this is larger than ${limit / MB} MB, the limit for ${noun}.`);
}

export function onDisk<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    return refuse(path, undefined, `cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
}
