import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { number } from "../wording/numbers.js";
import { onDisk } from "./file.js";
import { LIMITS } from "./limits.js";
import { refuse } from "./wording.js";

const TOOL_FOLDERS = new Set([".git", "node_modules", "__pycache__", ".venv", "venv"]);

export interface Listed {
  path: string;
  /** The folder that the user gave. Absent if they named the file itself. */
  folder?: string;
}

/** The given files and those under the given folders, in a fixed order. One that is reached twice counts once. */
export function listFiles(paths: readonly string[]): Listed[] {
  const files: Listed[] = [];
  const seen = new Set<string>();
  const visit = (path: string, folder?: string): void => {
    const stats = onDisk(path, () => statSync(path, { throwIfNoEntry: folder === undefined }));
    // A link to nothing is left for its reader to refuse, which may go on to the other files.
    if (!stats) return void files.push({ path, folder });
    if (!stats.isFile() && !stats.isDirectory()) {
      if (folder === undefined) files.push({ path });
      return;
    }
    const real = onDisk(path, () => realpathSync(path));
    if (seen.has(real)) return;
    if (seen.add(real).size > LIMITS.folderEntries) {
      refuse(folder ?? path, undefined, `this holds more than ${number(LIMITS.folderEntries)} files, the limit.`);
    }
    if (stats.isFile()) files.push({ path, folder });
    else {
      for (const name of onDisk(path, () => readdirSync(path)).sort()) {
        if (!TOOL_FOLDERS.has(name)) visit(join(path, name), folder ?? path);
      }
    }
  };
  for (const path of paths) visit(path);
  return files;
}
