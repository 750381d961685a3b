import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { repositoryOf } from "../../test/support/repository.js";
import { withTargetAt } from "./at-revision.js";

test("the old side tells uv not to sync, since it shares the user's virtual environment", async () => {
  const { cwd } = repositoryOf({ ".gitignore": ".venv/\n", ".venv/pyvenv.cfg": "today's\n" });
  const env = { ...process.env, UV_NO_SYNC: "0" };
  const run = async ({ exec }) => execSync(exec, { env, encoding: "utf8" });
  expect(await withTargetAt("main", { exec: "cat .venv/pyvenv.cfg; printenv UV_NO_SYNC" }, run, cwd)).toBe(
    "today's\n1\n",
  );
});
