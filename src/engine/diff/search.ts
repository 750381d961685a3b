import { suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { inProblems } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import type { Scenario } from "../../scenario/types.js";
import { scopeFor } from "../../shrink/passes.js";
import { examineAll, range } from "../1-find/examine-all.js";
import { ASKS } from "../2-confirm/confirm.js";
import { withEvidence } from "../5-group/evidence.js";
import type { Budget } from "../budget.js";
import type { Client } from "../client.js";
import { cutShort, type Extent, runsOf } from "../extent.js";
import { investigate } from "../investigate.js";
import type { RunBasics } from "../result.js";
import { emptyTally, type Tally, withCounts } from "../tally.js";
import { differenceReproducer, differences, differencesIn } from "./differences.js";
import type { Pair } from "./pair.js";
import { TIE_BREAK } from "./ways.js";

export interface SearchOptions extends RunBasics, Extent {
  /** Scenario files, in place of generated ones. */
  scenarios?: Scenario[];
}

/** The two open routers, and the run's budget. */
export interface Routers {
  clients: [Client, Client];
  pair: Pair;
  budget: Budget;
}

/** What one way of comparing adds to a diff's result. */
export type Found = Partial<RunResult> & { tally: Tally };

/** A few scenario files are each asked several times, up to about this many requests in all. */
const REQUESTS_FOR_REPEATS = 1000;

/** Puts the same scenarios to two routers, and shrinks one case for each way in which they differ. */
export async function search({ clients, pair, budget }: Routers, options: SearchOptions): Promise<Found> {
  const { scenarios, seed = 1, time, onProgress } = options;
  const { contract } = pair;
  const given = (!scenarios && options.given) || {};
  const suite = suiteOf(contract);
  const scenarioAt = scenarios ? (index: number) => scenarios[index] as Scenario : randomScenarios(suite, seed, given);
  const total = scenarios?.length ?? runsOf(options);
  const asks = scenarios
    ? Math.min(contract.handoffs ? ASKS.steady : ASKS.rate, Math.ceil(REQUESTS_FOR_REPEATS / total))
    : 1;
  const scope = scenarios ? { suite, faithful: true } : scopeFor(suite, given);

  const tally = emptyTally();
  const gaveUp = await examineAll({
    indexes: range(0, total),
    examineAt: (index) => differencesIn(scenarioAt(index), pair, { asks, budget: budget.part({ share: 0.5 / total }) }),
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

  const warnings = clients.flatMap(({ target }) => [...target.warnings]);
  const partial = gaveUp ?? cutShort(tally.runs, (scenarios ?? given.plans)?.length ?? 0, total, warnings);
  return {
    tally,
    ...(partial && { partial }),
    ...(!scenarios && { seed }),
    defects: inProblems(found.filter(({ invariant }) => invariant !== TIE_BREAK)),
    ties: inProblems(found.filter(({ invariant }) => invariant === TIE_BREAK)),
  };
}
