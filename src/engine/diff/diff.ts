import type { Contract } from "../../contract/contract.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { inProblems } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import type { Scenario } from "../../scenario/types.js";
import { scopeFor } from "../../shrink/passes.js";
import { defaultContract, targetName } from "../../targets/open.js";
import type { TargetSpec } from "../../targets/target.js";
import { examineAll, range } from "../1-find/examine-all.js";
import { ASKS } from "../2-confirm/confirm.js";
import { withEvidence } from "../5-group/evidence.js";
import { Budget, budgetFor } from "../budget.js";
import { type Client, type Connection, withClient } from "../client.js";
import { cutShort, type Extent, runsOf } from "../extent.js";
import { keepingToFleet } from "../given-fleet.js";
import { investigate } from "../investigate.js";
import { type RunBasics, runResult } from "../result.js";
import { emptyTally, withCounts } from "../tally.js";
import { differenceReproducer, differences, differencesIn } from "./differences.js";
import type { Pair } from "./pair.js";
import { TIE_BREAK } from "./ways.js";

interface DiffOptions extends Connection, RunBasics, Extent {
  against: TargetSpec;
  contract: Contract;
  /** The user's own scenarios, in place of generated ones. */
  scenarios?: Scenario[];
  strict?: boolean;
}

/** A few scenarios of the user's own are each asked several times, up to about this many requests in all. */
const REQUESTS_FOR_REPEATS = 1000;

/** What both routers promise by default. */
export function sharedContract(first: TargetSpec, second: TargetSpec): Contract {
  const names = [defaultContract(first), defaultContract(second)].sort();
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

/** Puts the same scenarios to two routers, and shrinks one case for each way in which they differ. */
export function diff(options: DiffOptions): Promise<RunResult> {
  const { spec, against, contract, scenarios, strict, seed = 1, time, onProgress } = options;
  const given = (!scenarios && options.given) || {};
  const [suite, budget] = [suiteOf(contract), budgetFor(time)];
  const scenarioAt = scenarios ? (index: number) => scenarios[index] as Scenario : randomScenarios(suite, seed, given);
  const total = scenarios?.length ?? runsOf(options);
  const asks = scenarios ? Math.min(ASKS.rate, Math.ceil(REQUESTS_FOR_REPEATS / total)) : 1;
  const scope = scenarios ? { suite, faithful: true } : scopeFor(suite, given);

  return withClients({ ...options, budget }, async (opened) => {
    const clients = opened.map((client) => keepingToFleet(client, given.agents)) as typeof opened;
    const pair: Pair = { asks: [clients[0].ask, clients[1].ask], contract, budget, strict };
    const tally = emptyTally();
    const gaveUp = await examineAll({
      indexes: range(0, total),
      examineAt: (index) =>
        differencesIn(scenarioAt(index), pair, { asks, budget: budget.part({ share: 0.5 / total }) }),
      window: () => Math.max(...clients.map(({ target }) => target.window)),
      timeout: clients[0].target.timeout,
      budget,
      tally,
      onCounted: () => onProgress?.(tally.runs, time === undefined ? total : undefined),
    });

    const named = await investigate(tally.firstSeen.values(), {
      clients,
      budget: budget.part({ share: 0.8 }),
      contract,
      scope,
      reproducer: (sought) => differenceReproducer(sought, pair),
      onProgress: (done, all) => onProgress?.(done, all, "shrinking"),
    });

    const look = async (scenario: Scenario) => (await differences(scenario, pair)).counterexamples;
    const counted = named.map(({ defect, firstSeen }) => withCounts(defect, firstSeen, tally));
    const found = named.length > 1 && !gaveUp ? await withEvidence(counted, { look, scope, budget }) : counted;

    const warnings = [...(options.warnings ?? []), ...clients.flatMap(({ target }) => [...target.warnings])];
    const partial = gaveUp ?? cutShort(tally.runs, (scenarios ?? given.plans)?.length ?? 0, total, warnings);
    return {
      ...runResult("diff", spec, contract, tally, { ...options, warnings }),
      ...(partial && { partial }),
      ...(!scenarios && { seed }),
      against: targetName(against),
      against_flags: againstFlags(against),
      ...(strict && { strict }),
      invariants: [],
      outside_contract: {},
      defects: inProblems(found.filter(({ invariant }) => invariant !== TIE_BREAK)),
      ties: inProblems(found.filter(({ invariant }) => invariant === TIE_BREAK)),
    };
  });
}
