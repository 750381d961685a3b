import { outcomeOf } from "../../result/outcome.js";
import type { RunResult } from "../../result/run.js";
import { masked, maskedError } from "../../secrets/mask.js";
import { diff as compare, sharedContract } from "../diff/diff.js";
import type { ScenarioOptions } from "./arbitraries.js";
import { checkOptions, FIXED_PARTS, type Paths, readParts, specOf } from "./given.js";
import { type AnyFields, type GivenRouter, readGivenContract } from "./own-fields.js";

/** Besides the parts to hold fixed, each is the flag of the same name. */
export interface DiffOptions<F = AnyFields> extends ScenarioOptions<F> {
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
export function diff<const F extends AnyFields = AnyFields>(
  router: GivenRouter<F>,
  other: GivenRouter<F> | { rev: string } | null,
  options?: DiffOptions<F>,
): Promise<DiffResult>;
export async function diff(
  router: GivenRouter,
  other: GivenRouter | { rev: string } | null,
  options: DiffOptions = {},
): Promise<DiffResult> {
  checkDiffOptions(options);
  try {
    const spec = specOf(router);
    const against = !other
      ? undefined
      : "rev" in Object(other)
        ? (other as { rev: string })
        : specOf(other as GivenRouter, "the other router");
    const rival = against && !("rev" in against) ? against : spec;
    const contract = options.contract === undefined ? sharedContract(spec, rival) : readGivenContract(options.contract);
    const recording = options.recording === undefined ? undefined : [options.recording].flat();
    const { inputs, ...given } = readParts(options, contract, recording !== undefined);
    const result = masked(await compare({ ...options, spec, against, contract, recording, given, inputs }));
    const { code, headline } = outcomeOf(result);
    return { ...result, passed: code === 0, headline };
  } catch (error) {
    throw maskedError(error);
  }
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
