import { existsSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, relative, sep } from "node:path";
import { listFiles } from "./folder.js";
import { refuse } from "./wording.js";

/** The path that stands for standard input. */
export const STANDARD_INPUT = "-";

const GLOB_CHARACTER = /[*?[{(]/;

/**
 * The files that a user means by some paths, in the order given. Each path is a file, a folder, a glob or `-`.
 * A folder or a glob that gives no file is refused, and a file that is reached twice counts once.
 * A folder's hidden files are left out, and added to `hidden`.
 */
export function expandPaths(paths: readonly string[], hidden: string[] = []): string[] {
  const byRealPath = new Map<string, string>();
  for (const file of paths.flatMap((path) => filesAt(path, hidden))) {
    // A pipe has no real path, and a missing file is left for its reader to refuse.
    const real = file !== STANDARD_INPUT && existsSync(file) && statSync(file).isFile() ? realpathSync(file) : file;
    if (!byRealPath.has(real)) byRealPath.set(real, file);
  }
  return [...byRealPath.values()];
}

function filesAt(path: string, hidden: string[]): string[] {
  if (path === STANDARD_INPUT) return [path];
  // A file that exists is never read as a pattern, even if it is called `log[1].csv`.
  if (!existsSync(path))
    return GLOB_CHARACTER.test(path) ? inOrder(path, matching(path), "no file matches this.") : [path];
  if (!statSync(path).isDirectory()) return [path];
  const isHidden = (file: string): boolean =>
    relative(path, file)
      .split(sep)
      .some((name) => name.startsWith("."));
  const files: string[] = [];
  for (const file of listFiles([path])) (isHidden(file.path) ? hidden : files).push(file.path);
  return inOrder(path, files, "this folder holds no file.");
}

function matching(pattern: string): string[] {
  // Loaded here, so that a command which is given no glob does not pay for it.
  const { globSync }: typeof import("tinyglobby") = createRequire(import.meta.url)("tinyglobby");
  return globSync(pattern.replaceAll(sep, "/"), { absolute: isAbsolute(pattern), expandDirectories: false });
}

/** Sorted as people count, so that `log.2` comes before `log.10`. */
function inOrder(path: string, files: string[], ifNone: string): string[] {
  if (files.length === 0) refuse(path, undefined, ifNone);
  return files.sort(new Intl.Collator("en", { numeric: true }).compare);
}
