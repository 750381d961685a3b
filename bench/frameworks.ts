// routecheck's share of a check on a published framework, and its memory over ten times the run. It reads Linux's /proc.
// FRAMEWORKS names folders of probes/published, and RUNS is the length of the shorter run.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_CACHE, install, MAIN, publishedRouters } from "../probes/published/install.js";
import { printTable, share, times, whole } from "./figures.js";

const NAMES = (process.env.FRAMEWORKS ?? "openai-agents,openai-agents-python,langgraph,google-adk,mastra").split(",");
const RUNS = Number(process.env.RUNS ?? 300);
const TICKS_A_SECOND = 100;

/** Notes the processor time of a process and of all below it. An adapter is killed at the end, so it cannot say its own. */
function noteSeconds(pid, seconds) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").slice(11).map(Number);
  seconds.set(pid, (user + system) / TICKS_A_SECOND);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  for (const child of children) noteSeconds(Number(child), seconds);
}

async function measure(cwd, env, runs) {
  const check = spawn("node", [MAIN, "check", "--seed", "1", "--runs", `${runs}`], { cwd, env, stdio: "ignore" });
  const seconds = new Map();
  let megabytes = 0;
  while (check.exitCode === null && check.signalCode === null) {
    try {
      megabytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${check.pid}/status`, "utf8"))[1]) / 1024;
      noteSeconds(check.pid, seconds);
    } catch {
      // A process ended while it was being read. Its last reading stands.
    }
    await sleep(100);
  }
  if (check.exitCode !== 0) throw new Error(`check exited ${check.exitCode} in ${cwd}.`);
  if (seconds.size < 2) throw new Error("The framework was never seen in a process of its own.");
  return { own: seconds.get(check.pid), all: [...seconds.values()].reduce((a, b) => a + b), megabytes };
}

export async function frameworks() {
  const rows = [];
  for (const framework of publishedRouters().filter(({ name }) => NAMES.includes(name))) {
    const { cache, env } = install(framework, DEFAULT_CACHE);
    const folder = join(cache, framework.name);
    const short = await measure(folder, env, RUNS);
    // One long run is enough, since routecheck's memory does not depend on the framework.
    const long = framework.name === NAMES[0] && (await measure(folder, env, 10 * RUNS));
    rows.push([
      framework.name,
      `${short.all.toFixed(1)} s`,
      share(short.own, short.all),
      `${whole(short.megabytes)} MB`,
      long ? `${whole(long.megabytes)} MB: ${times(long.megabytes / short.megabytes)}` : "",
    ]);
  }
  printTable(
    [`${RUNS} scenarios`, "processor time", "routecheck's share", "its peak memory", "at ten times the run"],
    rows,
  );
}
