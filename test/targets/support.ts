import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect, vi } from "vitest";
import { shellCommand } from "../../src/report/text.js";
import { withDefaults } from "../../src/scenario/defaults.js";
import { openTarget } from "../../src/targets/open.js";

export const scenario = (query) => withDefaults({ steps: [{ query }] });
export const echo = (query) => ({ decisions: [{ agent: query }] });
export const queries = (count) => Array.from({ length: count }, (_, index) => `q${index}`);
export const askAll = (target, asked) => Promise.all(asked.map((query) => target.ask(scenario(query))));

/** A zombie is dead: it only waits for the system to collect it. */
export const isAlive = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

/** Gives each test a folder, and fails it if a fake's process is left once its targets are closed. */
export const test = base.extend({
  async bench({ task }, use) {
    const folder = mkdtempSync(join(tmpdir(), "routecheck-"));
    const targets = [];
    const file = (name, text) => {
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    };
    const pidFile = file("pids", "");
    const pids = () => readFileSync(pidFile, "utf8").split("\n").filter(Boolean);
    const command = (habit) => shellCommand([process.execPath, resolve("test/targets/fake.mjs"), habit, pidFile]);
    const open = async (spec, timeout = 30_000) => targets[targets.push(await openTarget(spec, timeout)) - 1];
    const fake = (habit, timeout) => open({ exec: command(habit) }, timeout);
    await use({ folder, file, pids, command, open, fake });
    await Promise.all(targets.map((target) => target.close()));
    await vi.waitFor(() => expect(pids().filter(isAlive), `left by ${task.name}`).toEqual([]), 10_000);
    rmSync(folder, { recursive: true });
  },
});
