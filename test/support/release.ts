import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

/** The released commits, by the format version that each wrote. */
const RELEASES = { 1: "2124ef5", 2: "d78ac88" };

/** Builds a release inside `folder`, from the git history, and gives its root. */
export function buildRelease(folder, version = 1) {
  const root = join(folder, `release-${version}`);
  mkdirSync(root);
  execFileSync("tar", ["-x", "-C", root], {
    input: execFileSync("git", ["archive", RELEASES[version]], { maxBuffer: 2 ** 28 }),
  });
  symlinkSync(resolve("node_modules"), join(root, "node_modules"));
  execFileSync("npm", ["run", "build"], { cwd: root });
  return root;
}
