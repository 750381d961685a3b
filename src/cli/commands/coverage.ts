import { Option } from "commander";
import { runCoverage } from "../../coverage/run.js";
import { UsageError } from "../../scenario/usage-error.js";
import { refuseFlags } from "../flags.js";
import {
  collect,
  commandWith,
  contractOf,
  type InputOptions,
  MANY_INPUTS,
  OUTPUT,
  type OutputOptions,
  type TargetOptions,
} from "../options.js";
import { checkFormats, publish } from "../publish.js";

interface Options extends InputOptions, OutputOptions, Pick<TargetOptions, "contract"> {
  plan?: string[];
  recording?: string[];
  where?: string;
  againstFleet?: string[];
  againstPolicy?: string;
  againstRev?: string;
}

export const command = commandWith("coverage", ["contract", ...MANY_INPUTS, ...OUTPUT])
  .description("say which of your plans a fleet can serve, with no router")
  .option("--recording <files...>", "a log in place of --plan: each row is a plan of one step")
  .option("--where <filter>", "take only the rows of a log for which this CEL is true")
  .addOption(
    new Option("--against-fleet <path>", "the fleet before a change: fail only for lost plans").argParser(collect),
  )
  .option("--against-policy <file>", "the policy before a change")
  .option("--against-rev <rev>", "the fleet and the policy as they were at this git revision")
  .action(async (options: Options) => {
    checkFormats("coverage", options);
    // routecheck.yaml may name both plans and a log, or a revision, for the project's other runs. What is typed wins.
    if (isTyped("recording")) refuseFlags(command, "--recording", ["plan"]);
    else if (options.plan) options.recording = undefined;
    if ((isTyped("againstFleet") || isTyped("againstPolicy")) && !isTyped("againstRev")) options.againstRev = undefined;
    if (isTyped("againstRev")) {
      refuseFlags(command, "--against-rev", ["against-fleet", "against-policy"]);
      options.againstFleet = options.againstPolicy = undefined;
    }
    if (!options.recording) refuseFlags(command, "a run that has no --recording", ["where"]);

    const { fleet, plan, recording } = options;
    if (!fleet?.length) throw new UsageError("Name the agents with --fleet: a file or a folder.");
    if (!plan && !recording) throw new UsageError("Name your plans with --plan, or a log with --recording.");
    await publish(await runCoverage({ ...options, fleet, contract: contractOf(options) }), options);
  });

function isTyped(name: keyof Options): boolean {
  return command.getOptionValueSource(name) === "cli";
}
