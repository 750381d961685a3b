// Installs the published routers, checks each, and fails if a finding has gone or a new one has come.
// See docs/findings.md.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Command, Option } from "commander";
import { parse } from "yaml";
import type { RunResult } from "../../src/result/run.js";
import { CHECKOUT, DEFAULT_CACHE, type Installed, install, MAIN, publishedRouters, REGISTRIES } from "./install.js";
import { mistakesIn, reportOf } from "./reports.js";
import { surprisesIn } from "./surprises.js";

const all = publishedRouters();
const command = new Command("npm run published --")
  .argument("[routers...]", `any of ${all.map(({ name }) => name).join(", ")}; or ROUTER/CHECK for one of its checks`)
  .addOption(new Option("--from <registry>", "only the routers from there").choices(Object.keys(REGISTRIES)))
  .option("--frameworks", "only the frameworks in which a model hands off")
  .option("--no-frameworks", "only the other routers")
  .option("--seeds <list>", "such as 1,2,3", "1")
  .option("--runs <n>", "the most scenarios for each check, in place of a default run")
  .option("--cache <dir>", "where the routers are installed", DEFAULT_CACHE)
  .parse();
const options = command.opts<{ from?: string; frameworks?: boolean; seeds: string; runs?: string; cache: string }>();

const within = (inner: string, outer: string): boolean => `${inner}/`.startsWith(`${outer}/`);
const isWanted = (name: string): boolean =>
  command.args.length === 0 || command.args.some((given) => within(name, given) || within(given, name));
const unknown = command.args.find((given) => !all.some(({ checks }) => checks.some((check) => within(check, given))));
if (unknown) command.error(`There is no router or check "${unknown}".`, { exitCode: 2 });
const chosen = all.filter(
  ({ name, registry, isFramework }) =>
    isWanted(name) && registry === (options.from ?? registry) && isFramework === (options.frameworks ?? isFramework),
);
if (chosen.length === 0) command.error("No router fits.", { exitCode: 2 });

for (const router of chosen) {
  const installed = install(router, resolve(options.cache));
  for (const script of router.scripts) confirm(script, installed);
  for (const name of router.checks.filter(isWanted)) {
    for (const seed of options.seeds.split(",")) check(name, seed, router.scripts, installed);
  }
}

function confirm(script: string, { cache, env, runner, pins }: Installed): void {
  const path = join(cache, script);
  const ran = spawnSync(runner, [path], { cwd: dirname(path), env, encoding: "utf8", timeout: 300_000 });
  // An exit code alone would not do: a script that tests nothing exits 0, and one that crashes exits 1.
  const reproduced = ran.status === 0 && ran.stdout.trimEnd().split("\n").at(-1) === "reproduced";
  const text = existsSync(reportOf(path)) ? readFileSync(reportOf(path), "utf8") : "";
  const surprises = reproduced ? mistakesIn(text, { script, pins, output: ran.stdout }) : ["It no longer reproduces."];
  report(script, surprises.length > 0 ? [...surprises, `It printed:\n${ran.error ?? ran.stdout + ran.stderr}`] : []);
}

function check(name: string, seed: string, scripts: string[], { cache, env }: Installed): void {
  const out = join(CHECKOUT, "reports/published", name, `seed-${seed}`);
  const resultFile = join(out, "result.json");
  rmSync(resultFile, { force: true });
  // A slow check gives its own `runs`, which the option only lowers.
  const { runs: most = Infinity } = parse(readFileSync(join(cache, name, "routecheck.yaml"), "utf8"));
  const flags = [
    "--seed",
    seed,
    "--out",
    out,
    ...(options.runs && +options.runs < most ? ["--runs", options.runs] : []),
  ];
  const ran = spawnSync("node", [MAIN, "check", ...flags], {
    cwd: join(cache, name),
    env,
    encoding: "utf8",
  });
  const result: RunResult | undefined = existsSync(resultFile)
    ? JSON.parse(readFileSync(resultFile, "utf8"))
    : undefined;
  const surprises = result ? surprisesIn(result, scripts) : [];
  if (ran.status !== 0 || !result) surprises.push(`check exited ${ran.status}:\n${ran.stdout}${ran.stderr}`);
  const problems = new Set(result?.defects.map(({ problem }) => problem)).size;
  const extent = result ? `: ${result.runs} scenarios, ${result.cases.length} saved cases, ${problems} problems` : "";
  report(`${name}, seed ${seed}${extent}`, surprises);
}

function report(subject: string, surprises: string[]): void {
  console.log([`${surprises.length > 0 ? "FAILED" : "ok    "} ${subject}`, ...surprises].join("\n  "));
  if (surprises.length > 0) process.exitCode = 1;
}
