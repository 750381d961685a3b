import type { WrittenContract } from "../../contract/contract.js";
import { contractFrom } from "../../inputs/contract.js";
import { outcomeOf } from "../../result/outcome.js";
import type { RunResult } from "../../result/run.js";
import type { Scenario } from "../../scenario/types.js";
import { masked, maskedError } from "../../secrets/mask.js";
import type { TargetSpec } from "../../targets/target.js";
import { diff as compare, sharedContract } from "../diff/diff.js";
import { checkOptions, FIXED_PARTS, type FixedParts, type Paths, readParts, specOf } from "./given.js";

/** A function, or what `--target` or `--exec` would name. */
export type DiffSide = ((scenario: Scenario) => unknown) | { target: string } | { exec: string };

/** Besides the parts to hold fixed, each is the flag of the same name. */
export interface DiffOptions extends FixedParts {
  contract?: WrittenContract;
  recording?: Paths;
  where?: string;
  minAgreement?: number;
  strict?: boolean;
  seed?: number;
  runs?: number;
  timeout?: number;
}

/** The command's result.json. `passed` is true where the command exits 0, and `headline` is its last line. */
export type DiffResult = RunResult & { passed: boolean; headline: string };

const OPTIONS = [...FIXED_PARTS, "contract", "recording", "where", "minAgreement", "strict", "seed", "runs", "timeout"];

/**
 * What `routecheck diff` does, with no file written. The other side is a router, `{ rev }` for the same module or command
 * at a git revision, or null for the agents in the `recording`.
 */
export async function diff(
  router: DiffSide,
  other: DiffSide | { rev: string } | null,
  options: DiffOptions = {},
): Promise<DiffResult> {
  checkDiffOptions(options);
  try {
    const spec = sideOf(router, "your router");
    const against = !other
      ? undefined
      : "rev" in Object(other)
        ? (other as { rev: string })
        : sideOf(other as DiffSide, "the other router");
    const rival = against && !("rev" in against) ? against : spec;
    const contract = options.contract === undefined ? sharedContract(spec, rival) : contractFrom(options.contract);
    const recording = options.recording === undefined ? undefined : [options.recording].flat();
    const { inputs, ...given } = readParts(options, contract);
    const result = masked(await compare({ ...options, spec, against, contract, recording, given, inputs }));
    const { code, headline } = outcomeOf(result);
    return { ...result, passed: code === 0, headline };
  } catch (error) {
    throw maskedError(error);
  }
}

function sideOf(side: DiffSide, name: string): TargetSpec {
  const { target, exec } = Object(side);
  if (typeof side !== "function" && typeof exec === "string") return { exec };
  if (typeof side !== "function" && typeof target === "string") return { target };
  return specOf(side as (scenario: Scenario) => unknown, name);
}

function checkDiffOptions(options: DiffOptions): void {
  checkOptions(options, OPTIONS);
  const { minAgreement = 1, runs = 1, recording, plans, steps, where } = options;
  if (!(typeof minAgreement === "number" && minAgreement >= 0 && minAgreement <= 1))
    throw new TypeError('"minAgreement" must be a share from 0 to 1, such as 0.95.');
  if (!(Number.isInteger(runs) && runs >= 1)) throw new TypeError('"runs" must be a whole number, from 1.');
  if (recording && (plans || steps)) throw new TypeError('Give "recording" or your plans, not both.');
  if (where !== undefined && !recording) throw new TypeError('"where" filters a "recording", and none is given.');
}
