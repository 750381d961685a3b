import { runCoverage } from "../../coverage/run.js";
import type { CoverageResult } from "../../result/coverage.js";
import { outcomeOf } from "../../result/outcome.js";
import type { Agent, Policy } from "../../scenario/types.js";
import { masked, maskedError } from "../../secrets/mask.js";
import { checkOptions, FIXED_PARTS, type FixedParts, isPaths, type Paths, readParts } from "./given.js";
import { type AnyFields, type GivenContract, readGivenContract } from "./own-fields.js";

export interface CoverageOptions<F = AnyFields> extends FixedParts<F> {
  agents: NonNullable<FixedParts<F>["agents"]>;
  /** Default: `basic`. */
  contract?: GivenContract<F>;
  /** A log in place of `plans`, and a filter for its rows. */
  recording?: Paths;
  where?: string;
  /** The agents or the policy before a change, or a git revision that has both. The result then has `lost` and `gained`. */
  againstAgents?: FixedParts<F>["agents"];
  againstPolicy?: FixedParts["policy"];
  againstRev?: string;
}

type Judged = CoverageResult & { passed: boolean; headline: string };

const OPTIONS = [...FIXED_PARTS, "contract", "recording", "where", "againstAgents", "againstPolicy", "againstRev"];

/** The result of the `coverage` command. It writes no file, and a dead plan is data, not an error. */
export function coverage<const F extends AnyFields = AnyFields>(options: CoverageOptions<F>): Promise<Judged>;
export async function coverage(options: CoverageOptions): Promise<Judged> {
  checkOptions(options, OPTIONS);
  const { agents, plans, steps, recording, where, map, againstAgents, againstRev } = options;
  if (agents === undefined) throw new TypeError('Give "agents": a list of them, or the path of a fleet.');
  if ([plans, steps, recording].filter((part) => part !== undefined).length !== 1)
    throw new TypeError('Give one of "plans", "steps" and "recording".');
  if (where !== undefined && recording === undefined) throw new TypeError('"where" needs a "recording".');
  try {
    const contract = readGivenContract(options.contract);
    // Paths are passed on unread, since the command's reader goes on after a damaged plan.
    const fleetOf = (part: CoverageOptions["agents"]): string[] | Agent[] =>
      isPaths(part) ? [part].flat() : (readParts({ agents: part }, contract).agents as Agent[]);
    const policyOf = (policy: FixedParts["policy"]): string | Policy | undefined =>
      typeof policy === "object" ? readParts({ policy }, contract).policy : policy;
    const given = plans ?? steps;
    const values = given && !isPaths(given) ? readParts({ plans, steps }, contract) : undefined;
    const named = values?.plans?.map((steps, at) => ({ name: values.planNames?.[at] as string, steps }));
    const result = await runCoverage({
      contract,
      fleet: fleetOf(agents),
      policy: policyOf(options.policy),
      plan: isPaths(given) ? [given].flat() : named,
      recording: recording === undefined ? undefined : [recording].flat(),
      where,
      map,
      againstFleet: againstAgents === undefined ? undefined : fleetOf(againstAgents),
      againstPolicy: policyOf(options.againstPolicy),
      againstRev,
    });
    const { code, headline } = outcomeOf(result);
    return masked({ ...result, passed: code === 0, headline });
  } catch (error) {
    throw maskedError(error);
  }
}
