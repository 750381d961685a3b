// Takes a real app on each framework from `init` to a red check, and to a green one once it is mended. It writes no code.
// Usage: npx tsx probes/published/apps.ts [--cache DIR] [FRAMEWORK...]
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse, stringify } from "yaml";
import type { RunResult } from "../../src/result/run.js";
import { install, MAIN, publishedRouters } from "./install.js";

const usualCache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "routecheck-published");
const { values, positionals } = parseArgs({
  options: { cache: { type: "string", default: usualCache } },
  allowPositionals: true,
});
const withApps = publishedRouters().filter(({ name }) => existsSync(join(import.meta.dirname, name, "app")));
const chosen = withApps.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
assert(chosen.length >= Math.max(1, positionals.length), `Name any of ${withApps.map(({ name }) => name).join(", ")}.`);

for (const framework of chosen) {
  const { env, runner } = install({ ...framework, isReady: false }, values.cache);
  const cwd = join(values.cache, framework.name, "app");
  const main = runner === "python" ? "main.py" : "main.mts";
  const edit = (file: string, change: (text: string) => string): void =>
    writeFileSync(join(cwd, file), change(readFileSync(join(cwd, file), "utf8")));
  function routecheck(exit: number, ...args: string[]): string {
    const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], { cwd, env, encoding: "utf8" });
    assert.equal(status, exit, `${framework.name}: ${args.join(" ")}\n${stdout}${stderr}`);
    return stdout;
  }

  routecheck(0, "init", "--handoffs", "--app", `${runner} ${main}`);
  const fleet: { agents: { id: string; handoffs: string[] }[] } = parse(
    readFileSync(join(cwd, "routecheck-fleet.yaml"), "utf8"),
  );
  assert.equal(fleet.agents.length, 6);

  // The owner takes the hand-off that should not exist out of the fleet, and states the rule.
  const [orders, verify, refund] = ["orders", "verify", "refund"].map((name) =>
    fleet.agents.find(({ id }) => id.toLowerCase() === name),
  );
  assert(orders && verify && refund);
  orders.handoffs = [verify.id];
  edit("routecheck-fleet.yaml", () => stringify(fleet));
  const rule = { id: "refund-after-check", require: `agent.id != "${refund.id}" || "${verify.id}" in step.path` };
  edit("routecheck.yaml", (text) => `${text}  rules: ${JSON.stringify([rule])}\n`);

  // The paths come before the probes, so a short run shows it.
  const red: RunResult = JSON.parse(routecheck(1, "check", "--runs", "12", "--json"));
  const path = [fleet.agents[0]?.id, orders.id, refund.id];
  assert.deepEqual(red.exploration?.broken_rules, [{ rule: rule.id, path }]);

  edit(main, (text) => text.replace(/^.*The bug:.*\n/m, ""));
  const green: RunResult = JSON.parse(routecheck(0, "check", "--json"));
  assert(!existsSync(join(cwd, "refunded.txt")), "A tool that is no hand-off was called.");
  const protection = green.exploration?.protection?.level;
  console.log(`${framework.name}: red on ${path.join(" -> ")}, then green in ${green.runs} runs (${protection})`);
}
