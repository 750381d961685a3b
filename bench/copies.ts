// A default check of a router that is slower than routecheck, beside the release that ran one copy of it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildRelease } from "../test/support/release.js";
import { printTable, race, times } from "./figures.js";

export async function copies() {
  const folder = mkdtempSync(join(tmpdir(), "routecheck-bench-"));
  const checking = (root) => () => {
    const args = [join(root, "dist/cli/main.js"), "check", "--target", "bench/busy.mjs", "--out", join(folder, "out")];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status !== 0) throw new Error(stdout + stderr);
  };
  const [now, then] = await race(1, checking("."), checking(buildRelease(folder, 2)));
  const measured = `${now.toFixed(1)} s against ${then.toFixed(1)} s`;
  printTable(["speed", "measured", "ratio"], [["a default check, at 5 ms a request", measured, times(then / now)]]);
  rmSync(folder, { recursive: true });
}
