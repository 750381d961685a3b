import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { UsageError } from "../../scenario/usage-error.js";
import { exitOnSignals } from "../exit-on-signals.js";
import { allFlagsBut, refuseFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  INPUTS,
  type InputOptions,
  OUTPUT,
  type OutputOptions,
  ROUTER,
  type TargetOptions,
} from "../options.js";
import { checkFormats, publish } from "../publish.js";
import { runProbe } from "../run-probe.js";

export const command: Command = commandWith("probe", [...ROUTER, ...INPUTS, ...OUTPUT])
  .description("run a plan with real agent processes, and count their boots")
  .argument("[file]", "a scenario, a case, or a probe script (default: three tasks on the reference roster)")
  .action(async (file: string | undefined, options: TargetOptions & InputOptions & OutputOptions) => {
    if (file !== undefined && /\.[cm]?[jt]s$/.test(file)) return runScript(file, options.out);
    checkFormats("probe", options);
    const result = await interruptible((signal) => runProbe({ ...options, scenario: file }, signal));
    await publish(result, options);
  });

/** As `tsx SCRIPT OUT` would. The script sets the exit code. */
async function runScript(file: string, out: string): Promise<void> {
  refuseFlags(command, "a script, which sets its own options. Only --out is passed on", allFlagsBut(command, ["out"]));
  if (!existsSync(file)) throw new UsageError(`Cannot run ${file}: there is no such file.`);
  exitOnSignals();
  process.argv.splice(1, Infinity, resolve(file), out);
  const { tsImport } = await import("tsx/esm/api");
  await tsImport(pathToFileURL(file).href, import.meta.url).catch((error) => {
    const cause = error instanceof Error ? error.message : String(error);
    const advice = cause.includes("Top-level await") ? "\nIn a CommonJS project, end the script's name in .mts." : "";
    throw new UsageError(`The script ${file} failed: ${cause}${advice}`);
  });
}
