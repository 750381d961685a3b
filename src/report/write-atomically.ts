import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { UsageError } from "../scenario/usage-error.js";
import { printable } from "./text.js";

/** A text, or what gives a long one in parts, as often as it is asked. */
export type Content = string | (() => Iterable<string>);

export function partsOf(content: Content): Iterable<string> {
  return typeof content === "string" ? [content] : content();
}

/** Readers see the old file or the whole new one. It makes the folder if need be, and fails with a UsageError. */
export function writeAtomically(path: string, content: Content): void {
  const draft = join(dirname(path), `.routecheck-${crypto.randomUUID()}.tmp`);
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(draft, "");
      for (const part of partsOf(content)) appendFileSync(draft, part);
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

/** Removes what a killed run left half written. */
export function removeDrafts(folder: string): void {
  const names = existsSync(join(folder, "/")) ? readdirSync(folder) : [];
  for (const name of names) if (/^\.routecheck-[\da-f-]{36}\.tmp$/.test(name)) rmSync(join(folder, name));
}

/** Turns the system's refusal, such as a full disk, into one message. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const { errno = 0, code } = error as NodeJS.ErrnoException;
    const cause = code === "EEXIST" ? "a file is in its folder's place" : getSystemErrorMap().get(errno)?.[1];
    throw cause === undefined ? error : new UsageError(`Cannot write ${printable(path)}: ${cause}.`);
  }
}
