// How long a command takes on a tiny input, beside the second release.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildRelease } from "../test/support/release.js";
import { printTable, race, times } from "./figures.js";

export async function startUp() {
  const folder = mkdtempSync(join(tmpdir(), "routecheck-bench-"));
  const mains = [".", buildRelease(folder, 2)].map((root) => join(root, "dist/cli/main.js"));
  const run = (args) => () => {
    const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
    if (status > 1) throw new Error(stderr);
  };
  const rows = [];
  for (const args of [
    ["lint", "test/stored/format-1/scenario.yaml"],
    ["replay", "test/stored/format-1/case.yaml", "--target", "reference", "--out", join(folder, "out")],
  ]) {
    const [now, then, node] = await race(15, ...mains.map((main) => run([main, ...args])), run(["-e", "0"]));
    rows.push([`\`${args[0]}\``, ...[now, then, node].map((time) => `${time.toFixed(2)} s`), times(now / then)]);
  }
  printTable(["on a tiny input", "this checkout", "version 2", "Node alone", "ratio"], rows);
  rmSync(folder, { recursive: true });
}
