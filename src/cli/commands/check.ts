import { InvalidArgumentError, Option } from "commander";
import type { Contract } from "../../contract/contract.js";
import { type CheckOptions, check } from "../../engine/check.js";
import { checkRecording } from "../../engine/recording/check.js";
import { OccurrenceList } from "../../engine/recording/occurrences.js";
import { checkRequired } from "../../inputs/contract.js";
import { joined } from "../../inputs/loaded.js";
import type { Recording } from "../../inputs/recording.js";
import { refuseFlags } from "../flags.js";
import { givenParts } from "../given.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  contractOf,
  EXTENT,
  INPUTS,
  type InputOptions,
  MANY_INPUTS,
  OUTPUT,
  type OutputOptions,
  ROUTER,
  type TargetOptions,
  targetSpec,
  wholeNumber,
} from "../options.js";
import { progressBar } from "../progress.js";
import { checkFormats, publish } from "../publish.js";
import { casesOption, savedCases } from "../saved-cases.js";

interface Options
  extends TargetOptions,
    InputOptions,
    OutputOptions,
    Pick<CheckOptions, "seed" | "runs" | "time" | "workers" | "shard" | "exhaustive"> {
  recording?: string[];
  where?: string;
  require?: string[];
  cases: string;
}

export const command = commandWith("check", [...ROUTER, "require", ...MANY_INPUTS, ...EXTENT, ...OUTPUT])
  .description("judge a router on generated scenarios, or judge a recording")
  .option(
    "--recording <files...>",
    "judge what a router really did, from its logs: files, folders, globs, or - for standard input",
  )
  .option("--where <filter>", 'judge only the rows of a log for which this CEL is true: event == "routed"')
  .option("--exhaustive", "try every scenario within small bounds, in place of random ones")
  .addOption(
    new Option(
      "--workers <n>",
      "threads, each with one copy of the target (default: one, with as many copies as help)",
    ).argParser(wholeNumber(1, 256)),
  )
  .addOption(new Option("--shard <i/n>", "run only the i-th of n parts; `report` merges them").argParser(shard))
  .addOption(casesOption())
  .action(async (options: Options) => {
    checkFormats("check", options);
    if (options.recording !== undefined)
      refuseFlags(command, "--recording", [
        "target",
        "exec",
        "app",
        "allow-host",
        "timeout",
        "plan",
        ...EXTENT,
        "exhaustive",
        "shard",
        "workers",
      ]);
    else refuseFlags(command, "a check that has no --recording", ["where"]);
    if (options.exhaustive) refuseFlags(command, "--exhaustive", [...INPUTS, "seed", "runs"]);

    const { recording } = options;
    const contract = contractOf(options, recording === undefined ? targetSpec(options) : undefined);
    checkRequired(options.require ?? [], [contract]);
    const generates = options.recording === undefined && !options.exhaustive;
    const given = givenParts(generates ? options : {}, contract);
    const cases = savedCases(options.cases);
    const { inputs, warnings } = joined(undefined, [given, cases]);
    const progress = progressBar("check");
    const occurrences = new OccurrenceList();
    const result = await interruptible((signal) => {
      const shared = {
        contract,
        cases: cases.value,
        required: options.require,
        inputs,
        warnings,
        signal,
        onProgress: progress.update,
      };
      if (recording !== undefined) {
        return checkRecording(recording, {
          ...shared,
          map: options.map,
          where: options.where,
          requiredIfShown: command.getOptionValueSource("require") === "config",
          occurrences,
          given: (kind) => fleetFor(kind, options, contract),
        });
      }
      return check({ ...options, ...shared, spec: targetSpec(options), given: given.value });
    }).finally(progress.stop);
    const file = result.log && (await import("../../report/occurrences-file.js"));
    await publish(result, options, [], file?.offendingRows(occurrences, result));
    occurrences.close();
  });

function fleetFor(
  kind: Recording["kind"],
  { fleet, policy, map, mapIsShared }: Options,
  contract: Contract,
): ReturnType<typeof givenParts> {
  if (kind === "scenarios") refuseFlags(command, "a recording whose rows hold their own scenario", ["fleet", "policy"]);
  return givenParts({ map, mapIsShared, ...(kind === "decisions" && { fleet, policy }) }, contract, true);
}

function shard(text: string): { index: number; count: number } {
  const [, index = 0, count = 0] = (/^(\d{1,6})\/(\d{1,6})$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give it as I/N, with I from 1 to N, such as 2/4.");
}
