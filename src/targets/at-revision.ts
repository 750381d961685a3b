import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readlinkSync, realpathSync, statSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, join, relative, resolve, sep } from "node:path";
import { atRevision, type Revision } from "../inputs/revision.js";
import { packageFile } from "../package.js";
import { UsageError } from "../scenario/usage-error.js";
import { isAddress } from "./address.js";
import { pythonHookFor } from "./python-at-revision.js";
import type { TargetSpec } from "./target.js";

/** Runs `use` with the target as it was at a git revision: a command that starts it in a temporary copy. `cwd` is where the target runs today. */
export function withTargetAt<T>(
  rev: string,
  spec: TargetSpec,
  use: (old: TargetSpec, commit: string) => Promise<T>,
  cwd: string = process.cwd(),
): Promise<T> {
  if ("target" in spec && (spec.route || isAddress(spec.target) || !/\.[cm]?[jt]s$/.test(spec.target))) {
    const advice = "Name a module or a command, or give the other router with --against.";
    throw new UsageError(`--against-rev needs a target whose code is in the repository. ${advice}`);
  }
  return atRevision(
    rev,
    (revision) => {
      const shared = shareDependencies(revision);
      const command = "exec" in spec ? oldCommand(spec.exec, revision, shared, cwd) : oldModule(spec.target, revision);
      const [folder, hook] = [revision.pathOf(cwd), pythonHookFor(revision)];
      const settings = Object.entries(oldEnvironment(revision, folder, hook)).map(
        ([name, to]) => `export ${name}=${quoted(to)}`,
      );
      // The command may set this variable itself, and the hook must stay on it.
      const hooked = command.replace(/\bPYTHONPATH=/g, (start) => start + quoted(hook + delimiter));
      const exec = [`cd ${quoted(folder)} || exit`, ...settings, hooked].join("\n");
      return use("exec" in spec ? { ...spec, exec } : { exec, allowHosts: spec.allowHosts }, revision.commit);
    },
    { cwd },
  );
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function oldModule(path: string, { pathOf }: Revision): string {
  return `exec ${[process.execPath, packageFile("dist/targets/host.js"), pathOf(path)].map(quoted).join(" ")}`;
}

/** Each script that the command names must be in the revision. Other files, such as a log, may be the router's to make. */
function oldCommand(typed: string, revision: Revision, shared: string[], cwd: string): string {
  const command = withPlainPaths(typed, revision);
  const words = command.match(/(?<=")[^"]+(?=")|(?<=')[^']+(?=')|[^\s"';&|<>=]+/g) ?? [];
  // A command of several parts may build its program first. If it does not, the router fails to start, which is named too.
  for (const word of /&&|;/.test(command) ? [] : words) {
    const path = resolve(cwd, word);
    const isOwn = isWithin(revision.workTree, path) && !shared.some((folder) => isWithin(folder, path));
    if (isOwn && isProgram(path)) revision.pathOf(word);
  }
  return inCopy(command, revision);
}

/** Spells out each path that reaches the work tree through `~`, `$HOME` or a link, so that `inCopy` can see it. */
function withPlainPaths(command: string, { workTree }: Revision): string {
  return command.replace(/(?<=^|[\s"'=:])(~|\$HOME|\$\{HOME\})?(\/[^\s"':;&|<>]+)/g, (written, home, rest) => {
    const path = home ? homedir() + rest : rest;
    if (isWithin(workTree, path)) return path;
    return existsSync(path) && isWithin(workTree, realpathSync(path)) ? realpathSync(path) : written;
  });
}

function isProgram(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return Boolean(stats?.isFile() && (/\.(py|[cm]?[jt]s|go|rb|sh|php|jar)$/.test(path) || stats.mode & 0o111));
}

function isWithin(folder: string, path: string): boolean {
  return (path + sep).startsWith(folder + sep);
}

/** An absolute path into the work tree would run today's code on both sides, and nothing would ever move. */
function inCopy(text: string, { workTree, root }: Revision): string {
  // In a command, a space or the like may have a backslash before it.
  const literal = workTree.replace(/[^\w/]/g, "\\\\?\\$&");
  return text.replace(new RegExp(`(?<![\\w.-])${literal}(?![\\w.-])`, "g"), () => root);
}

/** The variables that must differ in the copy. */
function oldEnvironment(revision: Revision, folder: string, pythonHook: string): Record<string, string> {
  const changed = Object.entries(process.env).flatMap(([name, value = ""]) => {
    const isPath = /^\w+$/.test(name) && !["HOME", "PWD"].includes(name) && value.includes(revision.workTree);
    return isPath ? [[name, inCopy(value, revision)]] : [];
  });
  const variables: Record<string, string> = Object.fromEntries(changed);
  // The main project may have been installed from a wheel, which leaves the hook no sign of where it came from.
  const projects = [folder, revision.root].filter((one) => PYTHON_PROJECT.some((file) => existsSync(join(one, file))));
  const sources = projects.flatMap((project) => [join(project, "src"), project]);
  const given = variables.PYTHONPATH ?? process.env.PYTHONPATH;
  const PYTHONPATH = [pythonHook, given, ...sources].filter(Boolean).join(delimiter);
  // `uv run` would otherwise install the copy into the user's own environment, which is shared with it.
  return { ...variables, PYTHONPATH, UV_NO_SYNC: "1" };
}

const PYTHON_PROJECT = ["pyproject.toml", "setup.py"];
const DEPENDENCY_NAME =
  /^[._]*(node_modules|v?env([._-].*|\d*)|vendor(ed)?|deps|dependencies|third.party|site.packages|pypackages__|bundle|yarn|pnp\..*)$/i;
const DEPENDENCY_SIGN = /^pyvenv\.cfg$|^conda-meta$|\.dist-info$/;

/**
 * Links the installed dependencies that git ignores into the copy, and gives their paths. Other ignored files stay out: a
 * `dist/` is built from today's code, so sharing it would compare the router with itself.
 */
function shareDependencies(revision: Revision): string[] {
  const { workTree, root } = revision;
  const listing = [
    "-c",
    "core.fsmonitor=false",
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--directory",
  ];
  const ignored = execFileSync("git", listing, { cwd: workTree, encoding: "utf8", maxBuffer: 2 ** 30 }).split("\0");
  const shared: string[] = [];
  for (const entry of ignored.filter(Boolean)) {
    const [path, copy] = [resolve(workTree, entry), resolve(root, entry)];
    const holdsPackages = (): boolean =>
      entry.endsWith("/") && readdirSync(path).some((name) => DEPENDENCY_SIGN.test(name));
    if (existsSync(copy) || !existsSync(path) || !(DEPENDENCY_NAME.test(basename(path)) || holdsPackages())) continue;
    mkdirSync(dirname(copy), { recursive: true });
    if (basename(path) === "node_modules") linkPackages(path, copy, revision);
    else symlinkSync(path, copy);
    shared.push(path);
  }
  return shared;
}

/** One link for each package. A workspace's own package is a link into the work tree, and must lead into the copy instead. */
function linkPackages(folder: string, copy: string, revision: Revision): void {
  mkdirSync(copy);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const [path, link] = [join(folder, entry.name), join(copy, entry.name)];
    const real = entry.isSymbolicLink() ? resolve(folder, readlinkSync(path)) : path;
    if (entry.isDirectory() && entry.name.startsWith("@")) linkPackages(path, link, revision);
    else if (isWithin(revision.workTree, real) && !real.slice(revision.workTree.length).includes("node_modules"))
      symlinkSync(join(revision.root, relative(revision.workTree, real)), link);
    else symlinkSync(path, link);
  }
}
