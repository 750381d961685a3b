import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const MAIN = resolve("dist/cli/main.js");

/** An empty folder that is removed when the test ends. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "routecheck-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built executable, by default in an empty folder. `done` gives `{ code, stdout, stderr, json }`. */
export function start(args, { cwd = scratch(), env = {} } = {}) {
  // On GitHub's runners the product would otherwise write annotations for the defects that tests provoke.
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env: { ...process.env, GITHUB_ACTIONS: "", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const done = new Promise((finish) => {
    child.on("close", (code) => finish({ code, ...output, cwd, json: () => JSON.parse(output.stdout) }));
  });
  return { child, output, done };
}

export const routecheck = (args, options) => start(args, options).done;
