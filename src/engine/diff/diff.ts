import type { Contract } from "../../contract/contract.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { inProblems } from "../../result/problems.js";
import type { Defect, RunResult } from "../../result/run.js";
import { compact } from "../../scenario/compact.js";
import type { Scenario } from "../../scenario/types.js";
import { type Scope, scopeFor } from "../../shrink/passes.js";
import { defaultContract, targetName } from "../../targets/open.js";
import type { TargetSpec } from "../../targets/target.js";
import { sweep } from "../1-find/examine-all.js";
import { outageLimit } from "../1-find/outage-limit.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import { after, hurried, recurrence, reduce, SHRINK_MS } from "../3-shrink/reduce.js";
import { type Extent, OUT_OF_TIME, runsOf, wasHeldUp } from "../check.js";
import { type Client, type Connection, withClient } from "../client.js";
import { type Counterexample, defectOf } from "../counterexample.js";
import { withEvidenceFrom } from "../problems/evidence.js";
import { type RunBasics, runResult } from "../result.js";
import { emptyTally, withCounts } from "../tally.js";
import { differenceReproducer, differences, differencesIn, MOST_TRIES } from "./differences.js";
import { isRandom, type Pair } from "./pair.js";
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

export function withClients<T>(
  options: Connection & { against: TargetSpec },
  use: (clients: [Client, Client]) => Promise<T>,
): Promise<T> {
  return withClient(options, (first) =>
    withClient({ ...options, spec: options.against }, (second) => use([first, second])),
  );
}

/** Puts the same scenarios to two routers, and shrinks one case for each way in which they differ. */
export function diff(options: DiffOptions): Promise<RunResult> {
  const { spec, against, contract, scenarios, strict, seed = 1, given = {}, time, signal, onProgress } = options;
  const scenarioAt = scenarios
    ? (index: number) => scenarios[index] as Scenario
    : randomScenarios(suiteOf(contract), seed, given);
  const total = scenarios?.length ?? runsOf(options);
  const tries = scenarios ? Math.min(MOST_TRIES, Math.ceil(REQUESTS_FOR_REPEATS / total)) : 1;
  return withClients(options, async (clients) => {
    const pair: Pair = { asks: [clients[0].ask, clients[1].ask], contract, strict };
    const tally = emptyTally();
    const outOfTime = after(time ?? Number.POSITIVE_INFINITY);
    const gaveUp = await sweep(0, total, {
      examineAt: (index) => differencesIn(tries, scenarioAt(index), pair),
      window: Math.max(...clients.map(({ target }) => target.window)),
      outageLimit: outageLimit(clients[0].target.timeout),
      timeout: clients[0].target.timeout,
      shouldStop: () => Boolean(signal?.aborted) || outOfTime(),
      onScenario: () => onProgress?.(tally.runs, time === undefined ? total : undefined),
      tally,
    });

    const found: Defect[] = [];
    const look = async (scenario: Scenario) => (await differencesIn(1, scenario, pair)).counterexamples;
    const scope = scenarios ? { suite: suiteOf(contract), faithful: true } : scopeFor(suiteOf(contract), given);
    for (const first of tally.firstSeen.values()) {
      onProgress?.(found.length, tally.firstSeen.size, "shrinking");
      const defect = withCounts(await shrunk(first.counterexample, pair, clients, scope), [first], tally);
      found.push(tally.firstSeen.size > 1 && !gaveUp ? await withEvidenceFrom(defect, scope, look) : defect);
    }

    const warnings = [...(options.warnings ?? []), ...clients.flatMap(({ target }) => [...target.warnings])];
    return {
      ...runResult("diff", spec, contract, tally, { ...options, warnings }),
      ...(tally.runs < total &&
        wasHeldUp({ ...options, runs: scenarios?.length ?? options.runs }, warnings) && { partial: OUT_OF_TIME }),
      ...(gaveUp && { partial: gaveUp }),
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

async function shrunk(
  counterexample: Counterexample,
  pair: Pair,
  clients: [Client, Client],
  scope: Scope,
): Promise<Defect> {
  const [first, second] = clients;
  const callsBefore = first.calls + second.calls;
  const reproduce = differenceReproducer(counterexample, pair);
  const best = await hurried(counterexample, counterexample.situation === "other" ? second : first, () =>
    reduce(counterexample, reproduce, { ...scope, shouldStop: after(SHRINK_MS) }),
  );
  const recurs = await recurrence(best, isRandom(pair) ? everyTime(best, pair) : reproduce, [
    first.target,
    second.target,
  ]);
  return {
    ...defectOf(best, recurs),
    original: compact(counterexample.scenario),
    calls: first.calls + second.calls - callsBefore,
  };
}

/** Shrinking gave a random router several tries. To recur, its case must show at each. */
function everyTime(sought: Counterexample, pair: Pair): Reproduce {
  return async (scenario) => {
    for (let left = MOST_TRIES; left > 0; left--) {
      const { counterexamples } = await differences(scenario, pair, sought.symptom);
      if (!counterexamples.some(({ id }) => id === sought.id)) return undefined;
    }
    return sought;
  };
}
