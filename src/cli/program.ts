import { existsSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { VERSION } from "../package.js";
import { printableLines } from "../report/text.js";
import { UsageError } from "../scenario/usage-error.js";
import { maskedMessage } from "../secrets/mask.js";
import { loadFaultsFor } from "../targets/load-faults.js";
import { TooBusy } from "../targets/target.js";
import { dropNoValue } from "./flags.js";

const CONFIG_FILES = ["routecheck.yaml", "routecheck.yml"];

export const COMMANDS = [
  "check",
  "replay",
  "minimise",
  "waive",
  "explain",
  "diff",
  "coverage",
  "lint",
  "probe",
  "compare",
  "audit",
  "report",
  "serve",
  "init",
];

/** The commands that leave a result in `--out`. */
const GIVE_A_VERDICT = ["check", "replay", "diff", "coverage", "probe", "compare", "audit", "report"];

/** Each file in commands/ exports `command`. Its action sets `process.exitCode`. */
async function load(name: string): Promise<Command> {
  return (await import(`./commands/${name}.js`)).command;
}

export async function run(given: string[]): Promise<void> {
  // A reader that has seen enough, such as `head`, changes neither the files written nor the exit code.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", ignoreClosedPipe);
  // Node's own exit code for these is 1, which here means that the router has a defect.
  process.on("uncaughtException", (error) => process.exit(explainFailure(error)));

  const args = given[0] === "minimize" ? given.with(0, "minimise") : given;
  const program = new Command("routecheck")
    .description("Property-based tests and audits for agent routers.")
    .version(VERSION)
    .configureOutput({ outputError: (text, write) => write(printableLines(maskedMessage(text))) })
    .exitOverride();
  const [config, otherConfig] = CONFIG_FILES.filter((file) => existsSync(file));
  // `audit --init` only writes a ledger, and leaves earlier reports alone.
  const givesVerdict = GIVE_A_VERDICT.includes(args[0] ?? "") && !args.some((arg) => /^--init(=|$)/.test(arg));
  try {
    const named = COMMANDS.filter((name) => name === args[0]);
    for (const command of await Promise.all((named.length > 0 ? named : COMMANDS).map(load))) {
      program.addCommand(dropNoValue(command).copyInheritedSettings(program));
    }
    if (otherConfig)
      throw new UsageError(`Both ${config} and ${otherConfig} are here, and only one is read. Keep one.`);
    if (config) readConfigBeforeAction(program, config);
    if (givesVerdict)
      program.hook("preAction", async (_, command) => (await import("./take-folder.js")).takeFolder(command));
    program.hook("preAction", (_, command) => loadFaultsFor(command.opts()));
    program.hook("preAction", tuneForLargeInputs);
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = explainFailure(error);
    // A command that failed half way may have left a target open, which would keep this process waiting.
    setTimeout(() => process.exit(), 2000).unref();
  }
  // It may have failed before its action began, or after it wrote some of its reports.
  const [command] = program.commands;
  if (process.exitCode === 2 && givesVerdict && command)
    await (await import("./take-folder.js")).clearFolder(command, args.slice(1), config);
}

/** As late as can be: once a flag has changed, Node compiles each of its own modules afresh when it is first used. */
function tuneForLargeInputs(): void {
  // V8 would let the heap grow to four times what is alive, which on a large fleet is hundreds of megabytes.
  setFlagsFromString("--heap-growing-percent=100");
  // Once a few rows of a log are kept, V8 would take every later row for long-lived, which costs a third of the time.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

function readConfigBeforeAction(program: Command, config: string): void {
  // The file may give a mandatory option, so those are checked after it is read.
  const mandatory = program.commands.flatMap(({ options }) => options.filter((option) => option.mandatory));
  for (const option of mandatory) option.makeOptionMandatory(false);
  program.hook("preAction", async (_, command) => {
    const { applyConfig } = await import("./config.js");
    await applyConfig(config, command, COMMANDS, load);
    for (const option of command.options.filter((own) => mandatory.includes(own))) {
      const missing = command.getOptionValue(option.attributeName()) === undefined;
      if (missing) command.error(`error: required option '${option.flags}' not specified`);
    }
  });
}

/** Prints one message, and gives the exit code. */
function explainFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof TooBusy) {
    console.error(`routecheck: inconclusive. ${maskedMessage(error.message)}`);
    return 3;
  }
  const message =
    error instanceof UsageError
      ? error.message
      : `internal error in version ${VERSION}, which says nothing about your router: ${error}${origin(error)}`;
  console.error(printableLines(`routecheck: ${maskedMessage(message)}`));
  return 2;
}

/** The file and line that threw, for a bug report. */
function origin(error: unknown): string {
  const [place] = (error instanceof Error && error.stack?.match(/(?<=\/dist\/)[\w/-]+\.js:\d+/)) || [];
  return place ? ` (${place})` : "";
}

function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") throw new UsageError(`Cannot print: ${error.message}`);
}
