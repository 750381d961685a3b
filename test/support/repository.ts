import { execFileSync } from "node:child_process";
import { folderOf } from "./files.js";

/** A scratch git repository with these files in one commit. `commit` commits whatever has changed since. */
export function repositoryOf(files) {
  const cwd = folderOf(files);
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false", "maintenance.auto=false"];
  const git = (...args) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd, encoding: "utf8" });
  const commit = () => git("add", "-A") + git("commit", "-qm", "Change");
  git("init", "-qb", "main");
  commit();
  return { cwd, git, commit };
}
