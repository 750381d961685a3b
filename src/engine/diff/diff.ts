import { type Contract, refuseHandoffs } from "../../contract/contract.js";
import { parseContract } from "../../features/index.js";
import type { RunResult } from "../../result/run.js";
import { UsageError } from "../../scenario/usage-error.js";
import { defaultContract, targetName } from "../../targets/open.js";
import type { TargetSpec } from "../../targets/target.js";
import { Budget, budgetFor } from "../budget.js";
import { type Client, type Connection, withClient } from "../client.js";
import { keepingToFleet } from "../given-fleet.js";
import { runResult } from "../result.js";
import { compareOwnPlans } from "./own-plans.js";
import type { Pair } from "./pair.js";
import { type OwnOptions, ownPlans } from "./plan-source.js";
import { type SearchOptions, search } from "./search.js";

export interface DiffOptions extends Connection, SearchOptions, OwnOptions {
  contract: Contract;
  given?: OwnOptions["given"];
  /** Another router, or the target at a git revision. Without it, the other side is the `recording`. */
  against?: TargetSpec | { rev: string };
  strict?: boolean;
}

/**
 * Compares the target with another side. On the user's own fleet and plans, or on their log, it lists every step that moves.
 * Otherwise it searches for the ways in which two routers differ.
 */
export async function diff(options: DiffOptions): Promise<RunResult> {
  const { spec, against } = options;
  if (options.recording) refuseHandoffs(options.contract, "A log");
  if (!against) {
    if (!options.recording) throw new UsageError(NO_OTHER_SIDE);
    // A target starts with its first request, so the second one, which is never asked, costs nothing.
    return { ...(await between(options, spec)), against: "the log" };
  }
  if (!("rev" in against))
    return { ...(await between(options, against)), against: targetName(against), against_flags: againstFlags(against) };
  const { withTargetAt } = await import("../../targets/at-revision.js");
  return withTargetAt(against.rev, spec, async (old, commit) => ({
    ...(await between(options, old, `At the revision ${against.rev}`)),
    against: `${targetName(spec)} at ${against.rev}`,
    // A branch moves on, and a case must still replay.
    against_flags: ["--against-rev", commit],
  }));
}

const NO_OTHER_SIDE =
  'Name the other side: --against NAME, PATH or URL, --against-exec "COMMAND", --against-rev REVISION, or --recording LOG.';

/** `otherName` opens the message if the other router cannot be started. */
async function between(
  options: DiffOptions,
  against: TargetSpec,
  otherName = "With the other router",
): Promise<RunResult> {
  const { spec, contract, strict, scenarios } = options;
  const own = scenarios ? undefined : await ownPlans(options, options.against === undefined);
  if (!own && options.minAgreement !== undefined)
    throw new UsageError("--min-agreement is a share of your own steps. Give --fleet with --plan, or --recording.");
  const budget = budgetFor(options.time);

  return withClients({ ...options, against, budget }, async (opened) => {
    const fleet = own ? own.fleet : scenarios ? undefined : options.given?.agents;
    const clients = opened.map((client) => keepingToFleet(client, fleet)) as typeof opened;
    const askOther: Client["ask"] = (scenario) =>
      clients[1].ask(scenario).catch((error) => {
        throw error instanceof UsageError ? new UsageError(`${otherName}: ${error.message}`) : error;
      });
    const pair: Pair = { asks: [clients[0].ask, askOther], contract, budget, strict };
    const routers = { clients, pair, budget };
    const { tally, ...found } = own ? await compareOwnPlans(own, routers, options) : await search(routers, options);
    const read = own?.read();
    const warnings = [options.warnings, read?.warnings, ...clients.map(({ target }) => [...target.warnings])];
    const inputs = [...(read?.inputs ?? []), ...(options.inputs ?? [])];
    return {
      ...runResult("diff", spec, contract, tally, {
        ...options,
        inputs,
        warnings: warnings.flatMap((some) => some ?? []),
      }),
      ...(strict && { strict }),
      invariants: [],
      outside_contract: {},
      ...(read?.log && { log: read.log }),
      ...found,
    };
  });
}

/** What both routers promise by default. */
export function sharedContract(first: TargetSpec, second: TargetSpec): Contract {
  const names = [defaultContract(first), defaultContract(second)].sort();
  const ofHandoffs = [second, first]
    .map((spec) => defaultContract(spec))
    .findLast((written) => parseContract(written).handoffs);
  if (ofHandoffs) return parseContract(ofHandoffs);
  if (names[0] === names[1]) return parseContract(defaultContract(first));
  return parseContract(names.join() === "adr-0100,full" ? "adr-0100" : "basic");
}

export function againstFlags(against: TargetSpec): string[] {
  return ["exec" in against ? "--against-exec" : "--against", targetName(against)];
}

/** Opens both routers, on one budget. */
export function withClients<T>(
  { against, budget = new Budget(), ...connection }: Connection & { against: TargetSpec },
  use: (clients: [Client, Client]) => Promise<T>,
): Promise<T> {
  return withClient({ ...connection, budget }, (first) =>
    withClient({ ...connection, budget, spec: against }, (second) => use([first, second])),
  );
}
