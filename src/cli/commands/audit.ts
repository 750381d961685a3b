import { existsSync } from "node:fs";
import { format, isAbsolute, parse, relative, resolve } from "node:path";
import type { Command } from "commander";
import { audit, auditPiece } from "../../audit/audit.js";
import { frozenOf, loadFrozen } from "../../audit/frozen.js";
import { asArgument } from "../../audit/paths.js";
import type { TestedPiece } from "../../audit/pieces.js";
import { writeStarter } from "../../audit/starter.js";
import { argumentOf } from "../../contract/contract.js";
import { unlessStopped } from "../../engine/client.js";
import { packageFile } from "../../package.js";
import { launcher, pasteable } from "../../report/pasteable.js";
import { REPLAY_OUT } from "../../report/summary/replay.js";
import { evidenceReport } from "../../report/terminal/audit.js";
import { jsonText, printable, shellCommand } from "../../report/text.js";
import type { AuditResult } from "../../result/audit.js";
import { UsageError } from "../../scenario/usage-error.js";
import { DEFAULT_TIMEOUT_MS, targetFlags } from "../../targets/open.js";
import { counted } from "../../wording/numbers.js";
import { allFlagsBut, refuseFlags } from "../flags.js";
import { interruptible } from "../interrupt.js";
import {
  commandWith,
  contractOf,
  DEFAULT_OUT,
  OUTPUT,
  type OutputOptions,
  ROUTER,
  routerFlagsIn,
  type TargetOptions,
  targetSpec,
  wholeNumber,
} from "../options.js";
import { progressBar } from "../progress.js";
import { checkFormats, publish, writeAtomically } from "../publish.js";

interface Options extends TargetOptions, OutputOptions {
  claim?: string;
  evidence?: number;
  recordings?: string;
  verdicts?: string;
  freeze?: boolean;
  init?: string;
}

const SHIPPED_LEDGER = packageFile("fixtures/ledger.yaml");

export const command: Command = commandWith("audit", [...ROUTER, ...OUTPUT])
  .description("test each claim in a ledger")
  .argument("[ledger]", "a YAML ledger (default: the published claims on Cambrian and the agent market)")
  .option("--claim <id>", "test only this claim, and show all its evidence")
  .option("--evidence <n>", "with --claim: run only its nth piece of evidence, and write no report", wholeNumber(1))
  .option("--recordings <dir>", "use the recordings in this folder in place of the ledger's, by name")
  .option("--verdicts <file>", "the frozen verdicts (default: NAME.verdicts.json beside your ledger)")
  .option("--freeze", "write this run's verdicts as the frozen ones")
  .option("--init <record>", "start a ledger for this design record (default ledger: ledger.yaml), and run nothing")
  .action(async (path: string | undefined, options: Options) => {
    if (options.init !== undefined) return init(options.init, path ?? "ledger.yaml");
    checkFormats("audit", options);
    const { freeze: freezing, claim, recordings, timeout } = options;
    const spec = routerFlagsIn(options).length > 0 ? targetSpec(options) : undefined;
    const own = spec && { spec, contract: contractOf(options, spec) };
    if (!own && options.contract !== undefined) throw new UsageError("--contract needs --target or --exec.");
    if (freezing && claim !== undefined) throw new UsageError("--freeze takes the whole ledger, not one --claim.");
    if (options.evidence !== undefined && claim === undefined) throw new UsageError("--evidence needs --claim.");
    if (options.evidence !== undefined) refuseFlags(command, "--evidence, which writes no report", ["format"]);

    const ledger = path ?? nearby(SHIPPED_LEDGER);
    const file = options.verdicts ?? verdictsBeside(ledger);
    // Reading it before a freeze too keeps any other file from being overwritten.
    const frozen = existsSync(file) || (options.verdicts !== undefined && !freezing) ? loadFrozen(file) : undefined;
    if (!own && frozen?.value.target !== undefined) {
      throw new UsageError(`${file} was frozen for ${frozen.value.target}. Name that router with --target or --exec.`);
    }
    if (own && freezing && (frozen ? frozen.value.target : options.verdicts) === undefined) {
      throw new UsageError(
        `${file} is for the ledger's own verdicts. Name another file for your router's with --verdicts.`,
      );
    }

    const rerun = [
      "audit",
      ...(path === undefined ? [] : [asArgument(path)]),
      ...(own ? [...targetFlags(own.spec), "--contract", argumentOf(own.contract)] : []),
      ...(recordings === undefined ? [] : ["--recordings", recordings]),
      ...(options.verdicts === undefined ? [] : ["--verdicts", file]),
      ...(timeout === DEFAULT_TIMEOUT_MS ? [] : ["--timeout", String(timeout)]),
    ];
    const given = { ledger, claim, own, recordings, timeout, rerun, freezing, shell: shellCommand, pasteable };
    const position = options.evidence;
    if (position !== undefined) {
      const piece = await interruptible((signal) => unlessStopped(auditPiece({ ...given, signal }, position)));
      return showPiece(piece, options);
    }
    const progress = progressBar("audit");
    const result = await interruptible((signal) =>
      audit({
        ...given,
        outputs: [options.out, DEFAULT_OUT, REPLAY_OUT],
        frozen: freezing ? undefined : frozen,
        signal,
        onClaim: progress.update,
      }),
    ).finally(progress.stop);

    await publish(result, options);
    if (freezing) freeze(result, file);
  });

function init(record: string, ledger: string): void {
  refuseFlags(command, "--init, which runs nothing", allFlagsBut(command, ["init"]));
  const headings = counted(writeStarter(record, ledger), "heading");
  console.log(
    printable(`Wrote ${ledger}, with ${headings} to cite. Name your router there and write your claims. Then run:`),
  );
  console.log(printable(shellCommand([...launcher(), "audit", asArgument(ledger)])));
}

/** It gives no verdict, so evidence against a claim is no failure. */
function showPiece(piece: TestedPiece | undefined, { claim, json }: Options): void {
  process.exitCode = piece?.outage ? 1 : !piece || piece.result.not_judged ? 3 : 0;
  if (!piece) return;
  const { result, closerLook } = piece;
  console.log(
    json ? jsonText(result).trimEnd() : evidenceReport(String(claim), result, closerLook && pasteable(closerLook)),
  );
}

function freeze(result: AuditResult, file: string): void {
  if (process.exitCode) {
    console.error("Nothing was frozen, as the audit did not pass.");
    return;
  }
  writeAtomically(file, jsonText(frozenOf(result)));
  console.error(printable(`Froze the verdicts in ${file}`));
}

function verdictsBeside(ledger: string): string {
  if (resolve(ledger) === SHIPPED_LEDGER) return nearby(packageFile("reports/verdicts.json"));
  const { dir, name } = parse(ledger);
  return format({ dir, name, ext: ".verdicts.json" });
}

/** A shipped file by its short path, if it lies under the working folder. */
function nearby(path: string): string {
  const short = relative(".", path);
  return short.startsWith("..") || isAbsolute(short) ? path : short;
}
