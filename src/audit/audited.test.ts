import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../../test/support/files.js";
import { gitStateOf } from "./audited.js";

test("the work tree is clean until something other than a report is added", () => {
  const folder = folderOf({ "router.py": "" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd: folder,
      encoding: "utf8",
      stdio: "pipe",
    });
  const state = () => gitStateOf(folder, [join(folder, "reports")]);
  git("init");
  expect(state()).toBeUndefined();
  git("add", ".");
  git("commit", "-m", "First");
  mkdirSync(join(folder, "reports"));
  writeFileSync(join(folder, "reports/result.json"), "{}");
  expect(state()).toEqual({ commit: git("rev-parse", "HEAD").trim(), clean: true });
  writeFileSync(join(folder, "router.py"), "changed");
  expect(state().clean).toBe(false);
});
