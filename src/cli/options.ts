import { Command, InvalidArgumentError, Option } from "commander";
import type { Contract, WrittenContract } from "../contract/contract.js";
import { parseContract } from "../features/index.js";
import { contractFrom } from "../inputs/contract.js";
import { parseMap } from "../inputs/log/map.js";
import { UsageError } from "../scenario/usage-error.js";
import { DEFAULT_TIMEOUT_MS, defaultContract } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";

export const DEFAULT_OUT = "reports/latest";

/** The options that several commands share. Functions, since commander keeps state in an option. */
export const option = {
  target: (): Option =>
    new Option("--target <target>", "a built-in name, a module's path (.js or .ts), or an http(s):// address"),
  exec: (): Option => new Option("--exec <command>", "a process that speaks the wire protocol"),
  app: (): Option => new Option("--app <command>", "your own app, which is run once a scenario with a stand-in model"),
  allowHost: (): Option =>
    new Option("--allow-host <list>", "what your app may reach: localhost:5432,config.example.com").argParser(list),
  contract: (): Option =>
    new Option(
      "--contract <contract>",
      "what the router promises: a contract file, or presets and features (basic,spelling)",
    ),
  timeout: (): Option =>
    new Option("--timeout <ms>", "the time allowed for one answer")
      .argParser(wholeNumber(1, 2 ** 28))
      .default(DEFAULT_TIMEOUT_MS),
  fleet: (): Option =>
    new Option("--fleet <path>", "your own agents: a file or a folder (repeat for more)").argParser(collect),
  plan: (): Option => new Option("--plan <file>", "your own steps"),
  plans: (): Option => new Option("--plan <path...>", "your own plans: files, folders or globs").argParser(collect),
  map: (): Option =>
    new Option("--map <list>", "which key or column of your files holds each field: id=name,tags=needs").argParser(
      parseMap,
    ),
  policy: (): Option => new Option("--policy <file>", "your own settings"),
  seed: (): Option => new Option("--seed <n>", "which scenarios are generated").argParser(wholeNumber(0)).default(1),
  runs: (): Option =>
    new Option("--runs <n>", "how many scenarios to generate (default: 5000)").argParser(wholeNumber(1)),
  time: (): Option => new Option("--time <duration>", "stop after this long: 30s, 5m, 1h").argParser(duration),
  require: (): Option =>
    new Option("--require <list>", "invariants that must be judged, or the run exits 3").argParser(list),
  out: (): Option => new Option("--out <dir>", "the folder for cases and reports").default(DEFAULT_OUT),
  format: (): Option =>
    new Option(
      "--format <list>",
      "reports to write: json, csv, junit, sarif, code-scanning, md, html, tickets, gitlab, jira",
    ).argParser(list),
  json: (): Option => new Option("--json", "print the result alone on standard output"),
};

/** A command that takes these shared options. */
export function commandWith(name: string, shared: (keyof typeof option)[]): Command {
  return shared.reduce((command, key) => command.addOption(option[key]()), new Command(name));
}

export const ROUTER = ["target", "exec", "app", "allowHost", "contract", "timeout"] as const;
export const INPUTS = ["fleet", "plan", "policy", "map"] as const;
/** The same flags, in a command that takes many plans. */
export const MANY_INPUTS = ["fleet", "plans", "policy", "map"] as const;
export const EXTENT = ["seed", "runs", "time"] as const;
export const OUTPUT = ["out", "format", "json"] as const;

/** As a flag or a program gives it, or as routecheck.yaml was read. */
export type GivenContract = WrittenContract | Contract;

export interface TargetOptions {
  target?: string;
  exec?: string;
  app?: string;
  allowHost?: string[];
  contract?: GivenContract;
  timeout: number;
}

export interface InputOptions {
  fleet?: string[];
  plan?: string | string[];
  policy?: string;
  map?: Record<string, string>;
  /** Set where `map` comes from routecheck.yaml. */
  mapIsShared?: boolean;
}

export interface OutputOptions {
  out: string;
  format?: string[];
  json?: boolean;
}

/** The router that the options name, or `fallback` if they name none. */
export function targetSpec(options: Omit<TargetOptions, "timeout">, fallback?: string): TargetSpec {
  const [first, second] = routerFlagsIn(options);
  if (second) throw new UsageError(`Give --${first} or --${second}, not both.`);
  const { target, exec, app, allowHost } = options;
  const allowed = allowHost && { allowHosts: allowHost };
  if (app !== undefined) return { exec: app, app: true, ...allowed };
  if (exec !== undefined) return { exec, ...allowed };
  const name = target ?? fallback;
  if (name === undefined) throw new UsageError('Name a router: --target NAME, PATH or URL, or --exec "COMMAND".');
  return { target: name, ...allowed };
}

/** Those of the flags that name a router which were given. */
export function routerFlagsIn(options: Omit<TargetOptions, "timeout">): string[] {
  return (["target", "exec", "app"] as const).filter((name) => options[name] !== undefined);
}

export function namedContract({ contract }: Pick<TargetOptions, "contract">): Contract | undefined {
  if (contract === undefined) return undefined;
  return typeof contract === "object" && "written" in contract ? contract : contractFrom(contract);
}

/** The contract that the options name, or else the router's own. */
export function contractOf(options: Pick<TargetOptions, "contract">, spec?: TargetSpec): Contract {
  return namedContract(options) ?? parseContract(spec ? defaultContract(spec) : "basic");
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The parser of an option whose value is a comma-separated list. Repeats add up. */
export function list(text: string, earlier: string[] = []): string[] {
  const items = text.split(",").map((item) => item.trim());
  return [...earlier, ...items.filter((item) => item !== "")];
}

/** The parser of an option that may be repeated, and whose values may hold commas. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

const MILLISECONDS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

function duration(text: string): number {
  const [, amount, unit = ""] = /^(\d+(?:\.\d+)?)\s*(ms|s|m|h)$/.exec(text) ?? [];
  const milliseconds = Number(amount) * (MILLISECONDS[unit] ?? 0);
  if (milliseconds > 0) return milliseconds;
  throw new InvalidArgumentError("Give a time with its unit, such as 30s or 5m.");
}
