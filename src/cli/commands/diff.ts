import type { Command } from "commander";
import type { Extent } from "../../engine/check.js";
import { diff, sharedContract } from "../../engine/diff/diff.js";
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
  Pick<Extent, "seed" | "runs" | "time"> & { strict?: boolean };

export const command: Command = commandWith("diff", [...ROUTER, ...MANY_INPUTS, ...EXTENT, ...OUTPUT])
  .description("find and shrink scenarios on which two routers differ")
  .argument("[scenario...]", "scenario or case files, or folders, in place of generated scenarios")
  .addOption(againstOption.target())
  .addOption(againstOption.exec())
  .option("--strict", "fail on any repeatable difference, even in how a tie is broken")
  .action(async (paths: string[], options: Options) => {
    checkFormats("diff", options);
    const [spec, against] = [targetSpec(options), againstSpec(options)];
    if (!against)
      throw new UsageError('Name the other router: --against NAME, PATH or URL, or --against-exec "COMMAND".');
    if (paths.length > 0) refuseFlags(command, "scenario files", [...INPUTS, "seed", "runs"]);
    const named = namedContract(options);
    const files = paths.length > 0 ? loadCases(paths, fieldsToRead(named)) : undefined;
    const own = files?.value.flatMap(({ contract }) => contract ?? []) ?? [];
    if (!named && new Set(own.map(({ written }) => JSON.stringify(written))).size > 1)
      throw new UsageError(
        "These cases have different contracts, and a diff is made under one. Choose it with --contract.",
      );
    const contract = named ?? own[0] ?? sharedContract(spec, against);
    const given = givenParts(options, contract);
    const { inputs, warnings } = joined(undefined, [given, files]);
    const scenarios = files?.value.map(({ scenario }) => scenario);

    const progress = progressBar("diff");
    const result = await interruptible((signal) =>
      diff({
        ...options,
        spec,
        against,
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
