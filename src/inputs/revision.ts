import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { UsageError } from "../scenario/usage-error.js";
import { quote, refuse } from "./wording.js";

/** A temporary copy of a repository's files, as they were at one commit. */
export interface Revision {
  commit: string;
  /** The top folder of the user's work tree, and that of the copy. */
  workTree: string;
  root: string;
  /** Where a file, folder or glob of the work tree is in the copy. It refuses one that the revision lacks. */
  pathOf(path: string): string;
  /** Rewrites the copy's paths in a text as git would name them: `main:fleet.csv`. */
  named(text: string): string;
}

interface RevisionOptions {
  /** Copy only these files, folders and globs. Default: the whole tree. */
  only?: string[];
  /** A folder of the repository, from which relative paths are taken. Default: the current one. */
  cwd?: string;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const GLOB = /[*?[{(].*/s;

/**
 * Runs `work` on a copy of the repository at `rev`. The copy is checked out through an index of its own, so git writes
 * nothing in the repository. It is removed when the work ends, also by an error, an exit or a signal.
 */
export async function atRevision<T>(
  rev: string,
  work: (revision: Revision) => T | Promise<T>,
  { only, cwd = process.cwd() }: RevisionOptions = {},
): Promise<T> {
  const { workTree, commit } = findCommit(rev, cwd);
  const inTree = (path: string): string =>
    pathWithin(workTree, resolve(cwd, path)) ??
    refuse(path, undefined, `this is outside the repository ${workTree}, so ${quote(rev)} does not have it.`);
  return inTemporaryFolder(async (folder) => {
    const root = join(folder, "tree");
    checkOut(commit, workTree, root, only?.map(inTree));
    const named = (text: string): string => text.replaceAll(root + sep, () => `${rev}:`).replaceAll(root, () => rev);
    const pathOf = (path: string): string => {
      const copy = join(root, inTree(path));
      const isGlob = GLOB.test(inTree(path)) && !existsSync(resolve(cwd, path));
      if (!existsSync(copy) && !isGlob) refuse(path, undefined, `this does not exist at the revision ${quote(rev)}.`);
      // A link that leaves the copy would give today's file in place of the old one.
      if (existsSync(copy) && pathWithin(root, realpathSync(copy)) === undefined)
        refuse(path, undefined, `at the revision ${quote(rev)}, this is a link to a file that git does not hold.`);
      return copy;
    };
    try {
      return await work({ commit, workTree, root, pathOf, named });
    } catch (error) {
      if (error instanceof UsageError) error.message = named(error.message);
      throw error;
    }
  });
}

function findCommit(rev: string, cwd: string): { workTree: string; commit: string } {
  const top = git(["rev-parse", "--show-toplevel"], cwd, (said) => `${cwd} is not in a git repository (${said})`);
  const workTree = realpathSync(top.replace(/\n$/, ""));
  const missing = (): string =>
    `The revision ${quote(rev)} does not exist in ${workTree}. If this is a shallow clone, as in CI, fetch it first`;
  const verified = (name: string): string =>
    git(["rev-parse", "--verify", "--quiet", "--end-of-options", name], cwd, missing).trim();
  // In two steps, since a suffix would become part of the search in a revision such as `:/fix`.
  const object = verified(rev);
  if (!/^[0-9a-f]+$/.test(object)) throw new UsageError(`${missing()}.`);
  return { workTree, commit: verified(`${object}^{commit}`) };
}

function checkOut(commit: string, workTree: string, root: string, only?: string[]): void {
  mkdirSync(root);
  const run = (args: string[], input?: string): string =>
    git(args, workTree, (said) => `git cannot copy the commit ${commit} (${said})`, { index: `${root}.index`, input });
  run(["read-tree", commit]);
  // Each entry is "MODE HASH STAGE\tPATH".
  const entries = run(["ls-files", "--stage", "-z"]).split("\0").filter(Boolean);
  const pathIn = (entry: string): string => entry.slice(entry.indexOf("\t") + 1);
  // Without its ending, `agent.py` also brings the `agent.json` that is read in its place.
  const starts = only?.map((path) =>
    path
      .replaceAll(sep, "/")
      .replace(GLOB, "")
      .replace(/\.\w+$/, ""),
  ) ?? [""];
  const wanted = entries.filter((entry) =>
    starts.some((start) => pathIn(entry).startsWith(start) || start.startsWith(`${pathIn(entry)}/`)),
  );
  // A link may lead anywhere in the tree.
  const files = wanted.some((entry) => entry.startsWith("120000")) ? entries : wanted;
  run(["checkout-index", `--prefix=${root}/`, "-z", "--stdin"], files.map((entry) => `${pathIn(entry)}\0`).join(""));
}

/** With these on, git would write in the repository, run the user's hooks, or leave files out of the copy. */
const SETTINGS = ["splitIndex=false", "fsmonitor=false", "sparseCheckout=false", "hooksPath=/dev/null"];

function git(
  args: string[],
  cwd: string,
  failure: (said: string) => string,
  { index, input }: { index?: string; input?: string } = {},
): string {
  const { error, status, stdout, stderr } = spawnSync(
    "git",
    [...SETTINGS.flatMap((setting) => ["-c", `core.${setting}`]), ...args],
    {
      cwd,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 30,
      env: { ...process.env, ...(index && { GIT_INDEX_FILE: index }) },
    },
  );
  if (error) throw new UsageError(`Reading a revision needs git, which cannot be run: ${error.message}.`);
  if (status !== 0) throw new UsageError(`${failure(`git says: ${stderr.trim().split("\n")[0]}`)}.`);
  return stdout;
}

/** `path` from `folder`, or undefined if it lies outside. It may reach the folder through a link, as /tmp does on macOS. */
function pathWithin(folder: string, path: string): string | undefined {
  const inside = relative(folder, path);
  if (inside.split(sep)[0] !== ".." && !isAbsolute(inside)) return inside;
  if (existsSync(path) && realpathSync(path) !== path) return pathWithin(folder, realpathSync(path));
  const parent = dirname(path) === path ? undefined : pathWithin(folder, dirname(path));
  return parent === undefined ? undefined : join(parent, basename(path));
}

async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined;
  const remove = (): void => {
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const release = (): void => {
    remove();
    process.off("exit", remove);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    // Another listener means that the program ends in its own way, and may need the copy until then.
    if (process.listenerCount(signal) > 1) return;
    release();
    process.kill(process.pid, signal);
  };
  process.on("exit", remove);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "routecheck-revision-")));
    return await work(folder);
  } finally {
    // A signal that came during synchronous work is delivered within two turns of the event loop. It must not be lost.
    await setImmediate();
    await setImmediate();
    release();
  }
}
