import type { Contract } from "../contract/contract.js";
import { VERSION } from "../package.js";
import type { InputHash } from "../result/provenance.js";
import type { RunResult } from "../result/run.js";
import { formatVersionOf } from "../scenario/case.js";
import { DEFAULT_TIMEOUT_MS, targetFlags, targetName } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import { INTERRUPTED } from "./client.js";
import { countsOf, type Tally } from "./tally.js";

/** What every kind of run is told, to pass on to its result. */
export interface RunBasics {
  required?: string[];
  inputs?: InputHash[];
  warnings?: string[];
  signal?: AbortSignal;
  timeout?: number;
}

/** A result with its counts and no defects yet. `subject` is a target, or the path of a recording. */
export function runResult(
  kind: RunResult["kind"],
  subject: TargetSpec | string,
  contract: Contract,
  tally: Tally,
  basics: RunBasics,
): RunResult {
  return {
    format_version: formatVersionOf([contract.written], []),
    kind,
    version: VERSION,
    target: typeof subject === "string" ? subject : targetName(subject),
    target_flags: typeof subject === "string" ? [] : flagsFor(subject, basics),
    contract: contract.written,
    inputs: [...(basics.inputs ?? []), ...(contract.file ? [contract.file] : [])],
    ...(basics.signal?.aborted && { partial: INTERRUPTED }),
    ...countsOf(tally, contract),
    required: basics.required ?? [],
    defects: [],
    cases: [],
    warnings: [...new Set(basics.warnings)],
  };
}

/** The flags that reach the target again. Under another timeout, a hang might not be one. */
export function flagsFor(spec: TargetSpec, { timeout = DEFAULT_TIMEOUT_MS }: { timeout?: number }): string[] {
  return [...targetFlags(spec), ...(timeout === DEFAULT_TIMEOUT_MS ? [] : ["--timeout", String(timeout)])];
}
