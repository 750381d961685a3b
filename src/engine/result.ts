import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import { blindedBy } from "../judge/experiments.js";
import { type Invariant, inContract, promisedBy } from "../judge/invariant.js";
import { VERSION } from "../package.js";
import type { InputHash } from "../result/provenance.js";
import type { InvariantCount, RunResult } from "../result/run.js";
import { formatVersionOf } from "../scenario/case.js";
import { DEFAULT_TIMEOUT_MS, targetFlags, targetName } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import { INTERRUPTED } from "./client.js";
import type { Counts, Tally } from "./tally.js";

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
    runs: tally.runs,
    invariants: suiteOf(contract).catalogue.map((invariant) => invariantCount(invariant, tally, contract)),
    outside_contract: sorted(tally.outside),
    ...(Object.keys(tally.unplayable).length > 0 && { unplayable: commonest(sorted(tally.unplayable)) }),
    reached: Object.fromEntries(
      Object.entries(tally.reached)
        .filter(
          ([dimension, counts]) => !["state", "move", "unjudged"].includes(dimension) || Object.keys(counts).length > 0,
        )
        .map(([dimension, counts]) => [dimension, sorted(counts)]),
    ),
    required: basics.required ?? [],
    defects: [],
    cases: [],
    warnings: [...new Set(basics.warnings)],
  };
}

/** The flags for a command that replays a case. They include `--timeout`, since that decides what counts as a hang. */
export function flagsFor(spec: TargetSpec, { timeout = DEFAULT_TIMEOUT_MS }: { timeout?: number }): string[] {
  return [...targetFlags(spec), ...(timeout === DEFAULT_TIMEOUT_MS ? [] : ["--timeout", String(timeout)])];
}

function invariantCount(invariant: Invariant, tally: Tally, contract: Contract): InvariantCount {
  const { id, needs, unlock } = invariant;
  const [judged = 0, failed = 0] = [tally.judged[id], tally.failed[id]];
  const promised = inContract(invariant, contract);
  const blinded = blindedBy(suiteOf(contract).causes.find((cause) => cause.invariant === id) ?? {}, contract);
  const skipped = contract.skip.includes(id) ? "it" : blinded;
  return {
    id,
    judged,
    failed,
    not_judged: tally.runs - judged,
    unlock: skipped ? `taking ${skipped} out of \`skip\`` : promised || !needs ? unlock : promisedBy(needs),
    in_contract: promised,
    ...(contract.rules.some((rule) => rule.id === id) && { let_in: tally.letIn[id] ?? 0 }),
  };
}

/** Answers arrive in any order, and sorting the keys makes the same run always give the same file. */
function sorted(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
}

const MOST_REASONS = 20;

/** An adapter's reason may quote the scenario, so there may be thousands. The rarer ones are counted together. */
function commonest(reasons: Counts): Counts {
  const entries = Object.entries(reasons).sort(([, a], [, b]) => b - a);
  const others = entries.splice(MOST_REASONS).reduce((sum, [, scenarios]) => sum + scenarios, 0);
  return Object.fromEntries(others > 0 ? [...entries, ["other reasons", others]] : entries);
}
