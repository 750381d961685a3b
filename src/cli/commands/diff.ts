import { type Command, InvalidArgumentError, Option } from "commander";
import type { Extent } from "../../engine/check.js";
import { type DiffOptions, diff, sharedContract } from "../../engine/diff/diff.js";
import { loadCases } from "../../inputs/cases.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { joined } from "../../inputs/loaded.js";
import { UsageError } from "../../scenario/usage-error.js";
import { type AgainstOptions, againstOption, againstSpec } from "../against.js";
import { refuseFlags } from "../flags.js";
import { givenParts } from "../given.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  EXTENT,
  INPUTS,
  type InputOptions,
  MANY_INPUTS,
  namedContract,
  OUTPUT,
  type OutputOptions,
  ROUTER,
  type TargetOptions,
  targetSpec,
} from "../options.js";
import { progressBar } from "../progress.js";
import { checkFormats, publish } from "../publish.js";

type Options = TargetOptions &
  AgainstOptions &
  InputOptions &
  OutputOptions &
  Pick<Extent, "seed" | "runs" | "time"> &
  Pick<DiffOptions, "strict" | "recording" | "where" | "minAgreement"> & { againstRev?: string };

export const command: Command = commandWith("diff", [...ROUTER, ...MANY_INPUTS, ...EXTENT, ...OUTPUT])
  .description("list the steps of your plans that a change moves, or find scenarios on which two routers differ")
  .argument("[scenario...]", "scenario or case files, or folders, in place of generated scenarios")
  .addOption(againstOption.target())
  .addOption(againstOption.exec())
  .option("--against-rev <revision>", "the other router is the target as it was at this git revision")
  .option("--recording <files...>", "replay a log's steps; with no other router, compare with the log's own agents")
  .option("--where <filter>", 'replay only the rows of a log for which this CEL is true: event == "routed"')
  .addOption(
    new Option("--min-agreement <share>", "pass if this share of your own steps keep their agent: 0.95").argParser(
      share,
    ),
  )
  .option("--strict", "fail on any repeatable difference, even in how a tie is broken")
  .action(async (paths: string[], options: Options) => {
    checkFormats("diff", options);
    const [spec, other] = [targetSpec(options), againstSpec(options)];
    if (other) refuseFlags(command, "--against or --against-exec", ["against-rev"]);
    if (paths.length > 0) refuseFlags(command, "scenario files", [...INPUTS, "seed", "runs", "recording"]);
    const recording = paths.length > 0 ? undefined : options.recording;
    if (recording) refuseFlags(command, "--recording", ["plan", "seed", "runs"]);
    else refuseFlags(command, "a diff that has no --recording", ["where"]);
    const isOwn = recording !== undefined || (paths.length === 0 && options.fleet && options.plan);
    if (!isOwn) refuseFlags(command, "a diff that has neither --fleet with --plan nor --recording", ["min-agreement"]);
    const unused = ["seed", "runs"].filter((name) => isOwn && command.getOptionValueSource(name) === "cli");

    const named = namedContract(options);
    const files = paths.length > 0 ? loadCases(paths, fieldsToRead(named)) : undefined;
    const own = files?.value.flatMap(({ contract }) => contract ?? []) ?? [];
    if (!named && new Set(own.map(({ written }) => JSON.stringify(written))).size > 1)
      throw new UsageError(
        "These cases have different contracts, and a diff is made under one. Choose it with --contract.",
      );
    const contract = named ?? own[0] ?? sharedContract(spec, other ?? spec);
    const given = givenParts(recording ? { ...options, plan: undefined } : options, contract, recording !== undefined);
    const { inputs, warnings } = joined(undefined, [given, files]);
    warnings.push(
      ...unused.map((name) => `--${name} is not used: each plan is sent as it is, and nothing is generated.`),
    );
    const scenarios = files?.value.map(({ scenario }) => scenario);

    const progress = progressBar("diff");
    const result = await interruptible((signal) =>
      diff({
        ...options,
        spec,
        against: other ?? (options.againstRev === undefined ? undefined : { rev: options.againstRev }),
        recording,
        minAgreement: isOwn ? options.minAgreement : undefined,
        contract,
        scenarios,
        given: given.value,
        inputs,
        warnings,
        signal,
        onProgress: progress.update,
      }),
    ).finally(progress.stop);
    await publish(result, options);
  });

function share(text: string): number {
  const [, digits, percent] = /^(\d*\.?\d+)\s*(%?)$/.exec(text) ?? [];
  const value = Number(percent ? `${digits}e-2` : digits);
  if (value <= 1) return value;
  throw new InvalidArgumentError("Give a share from 0 to 1, such as 0.95, or a percentage, such as 95%.");
}
