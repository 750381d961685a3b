import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { MAIN, scratch } from "./cli.js";

/** A shell in `cwd` that has the built executable on its PATH. */
export function shellIn(cwd) {
  const bin = scratch();
  symlinkSync(MAIN, join(bin, "routecheck"));
  const env = { ...process.env, GITHUB_ACTIONS: "", PATH: `${bin}${delimiter}${process.env.PATH}` };
  return (script) => spawnSync("sh", ["-e", "-c", script], { cwd, env, encoding: "utf8" });
}
