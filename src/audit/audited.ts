import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { chunksOf, sha256 } from "../inputs/file.js";
import type { Loaded } from "../inputs/loaded.js";
import type { AuditResult } from "../result/audit.js";
import type { TargetSpec } from "../targets/target.js";
import { isModule } from "./paths.js";
import type { AuditState } from "./state.js";

// What was audited, so that a reader can tell whether the verdicts are about the code in front of them.

/** The state of the repository that holds `folder`. What lies in `outputs` is routecheck's own, and is no change. */
export function gitStateOf(folder: string, outputs: string[]): AuditResult["git"] {
  const git = (...args: string[]): string | undefined => {
    const options = { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
    const { status, stdout } = spawnSync("git", ["--no-optional-locks", ...args], options);
    return status === 0 ? stdout : undefined;
  };
  // An installed package is no part of the project's commit.
  if (resolve(folder).split(sep).includes("node_modules")) return undefined;
  const [root, commit] = git("rev-parse", "--show-toplevel", "HEAD")?.split("\n") ?? [];
  const status = commit && git("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all");
  if (!root || !commit || status === undefined) return undefined;
  const isOutput = (entry: string): boolean =>
    entry.startsWith("??") &&
    outputs.some((out) => resolve(out) !== root && resolve(root, entry.slice(3)).startsWith(resolve(out) + sep));
  return { commit, clean: status.split("\0").every((entry) => entry === "" || isOutput(entry)) };
}

/** A router's module, or the files that its command names. Only the commit covers what those import. */
export function filesOfRouter(spec: TargetSpec | undefined, { homeOf }: AuditState): Loaded<undefined> {
  if (!spec || "target" in spec) return digestsOf(spec && isModule(spec.target) ? [spec.target] : []);
  const home = homeOf(spec);
  const words = ("exec" in home.spec && home.spec.exec.match(/[^\s"'=;&|<>]+/g)) || [];
  return digestsOf(words.map((word) => (isAbsolute(word) ? word : relative(".", resolve(home.cwd, word)))));
}

/** Of those paths that are files. */
export function digestsOf(paths: string[]): Loaded<undefined> {
  const inputs = paths.filter(isFile).map((path) => ({ path, sha256: sha256(chunksOf(path)) }));
  return { value: undefined, inputs, warnings: [] };
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
