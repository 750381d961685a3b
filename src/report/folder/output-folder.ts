import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { sha256 } from "../../inputs/file.js";
import { UsageError } from "../../scenario/usage-error.js";
import { printable } from "../text.js";
import { type Content, partsOf, removeDrafts, writeAtomically, writing } from "../write-atomically.js";
import { addToManifest, hashOf, isCase, isReport, type OwnFile, ownFiles, tidyManifest } from "./own-files.js";

interface OutputFolder {
  /**
   * Returns the path written. If a file that is not ours to replace has the name, a case takes another name, and a
   * report fails, since CI would go on reading the other file.
   */
  write(name: string, text: Content): string;
  /** Removes those of our earlier files that `isStale` picks, unless they were just written. */
  close(isStale?: (file: OwnFile) => boolean): void;
}

/**
 * A folder in which only routecheck's own, unedited output is ever replaced or removed, and never one of `inputs`.
 * The caller holds its lock. Every failure is a UsageError.
 */
export function openOutputFolder(folder: string, writer: string, inputs: string[]): OutputFolder {
  const written = new Set<string>();
  const earlier = writing(folder, () => {
    mkdirSync(folder, { recursive: true });
    return replaceable(folder, inputs);
  });

  function write(wanted: string, text: Content): string {
    const hash = sha256(partsOf(text));
    for (let attempt = 1; ; attempt++) {
      const name = attempt === 1 ? wanted : wanted.replace(/\.\w+$/, `-${attempt}$&`);
      const path = join(folder, name);
      const same = hashOf(path) === hash;
      if (!same && isTaken(path) && !earlier.has(name)) {
        if (isReport(name)) throw inTheWay(path);
        continue;
      }
      written.add(name);
      if (same) return path;
      // A case that a replay rewrites is still for the next check to clear away.
      const owner = (isCase(name) && writer === "replay" && earlier.get(name)?.writer) || writer;
      // The entry goes first, so that a run which dies here leaves no file that the next would take for a user's.
      addToManifest(folder, { hash, writer: owner, name });
      writeAtomically(path, text);
      return path;
    }
  }

  function close(isStale: (file: OwnFile) => boolean): void {
    for (const file of earlier.values())
      if (!written.has(file.name) && isStale(file)) rmSync(join(folder, file.name), { force: true });
    tidyManifest(folder);
  }

  return {
    write: (name, text) => writing(join(folder, name), () => write(name, text)),
    close: (isStale = () => false) => writing(folder, () => close(isStale)),
  };
}

/** Whether a file of ours tells how a run ended. Cases and an explanation do not. */
export function holdsVerdict({ name, writer }: OwnFile): boolean {
  return !isCase(name) && writer !== "explain";
}

/**
 * Removes earlier reports, which could pass for those of a run that is starting or has failed, and whatever a killed
 * run left half written. `inputs` stay.
 */
export async function withdrawReports(folder: string, inputs: string[], which = holdsVerdict): Promise<void> {
  try {
    const earlier = [...replaceable(folder, inputs).values()].filter(which);
    if (earlier.some(({ name, writer }) => name === "result.json" && writer === "unknown"))
      await (await import("./copied-cases.js")).adoptCopiedCases(folder);
    for (const { name } of earlier) rmSync(join(folder, name));
    for (const place of [folder, join(folder, "cases")]) removeDrafts(place);
  } catch (error) {
    console.error(`routecheck: Cannot remove an earlier run's reports: ${printable((error as Error).message)}`);
  }
}

/** Fails, before any time is spent on a run, if a file that is not ours to replace has the name of one of its reports. */
export function requireFreeNames(folder: string, names: string[], inputs: string[]): void {
  const ours = replaceable(folder, inputs);
  const taken = names.find((name) => isTaken(join(folder, name)) && !ours.has(name));
  if (taken) throw inTheWay(join(folder, taken));
}

function replaceable(folder: string, inputs: string[]): Map<string, OwnFile> {
  const read = new Set(inputs.filter(existsSync).map((path) => realpathSync(path)));
  return new Map([...ownFiles(folder)].filter(([name]) => !read.has(realpathSync(join(folder, name)))));
}

/** A link to nowhere takes its name too. */
function isTaken(path: string): boolean {
  return existsSync(join(path, "..", "/")) && lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function inTheWay(path: string): UsageError {
  return new UsageError(
    `${path} is in the way of this run's report. It is an input of the run, was edited, or is not routecheck's, so it is kept. Move it, or give another --out.`,
  );
}
