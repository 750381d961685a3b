import type { Contract } from "../contract/contract.js";
import { invariantFor, suiteOf } from "../features/index.js";
import { exhaustiveScenarios } from "../generate/exhaustive.js";
import type { Given } from "../generate/scenario.js";
import { inProblems } from "../result/problems.js";
import type { CaseOutcome, Defect, InvariantCount, RunResult } from "../result/run.js";
import { type KeptWaiver, withWaiver } from "../result/waivers.js";
import { scopeFor } from "../shrink/passes.js";
import { SLOWED } from "../targets/rate-limit.js";
import type { Target } from "../targets/target.js";
import { scenariosOf } from "./1-find/find.js";
import { surveyTogether } from "./1-find/workers.js";
import { after } from "./3-shrink/reduce.js";
import { type Client, type Connection, unlessStopped } from "./client.js";
import { examine, variantRota } from "./examine.js";
import { investigateAll } from "./investigate.js";
import { withEvidence } from "./problems/evidence.js";
import { promisesOf } from "./promises.js";
import { type Replayed, replayCase, type SavedScenario } from "./replay.js";
import { INTERRUPTED, type RunBasics, runResult } from "./result.js";
import { retryingIfSlowToStart } from "./slow-start.js";
import { applyWaiversWithin } from "./waivers/beyond.js";
import { footprintOf } from "./waivers/marks.js";

export const DEFAULT_RUNS = 5000;

/** With `--time` alone, the clock ends the run. */
const ENDLESS = 1_000_000_000;

export interface Extent {
  seed?: number;
  runs?: number;
  /** Milliseconds to spend on generated scenarios. Shrinking comes after. */
  time?: number;
  given?: Given;
  onProgress?(done: number, total: number | undefined, note?: string): void;
}

export interface CheckOptions extends Connection, RunBasics, Extent {
  contract: Contract;
  exhaustive?: boolean;
  shard?: { index: number; count: number };
  workers?: number;
  /** Replayed first. Those with a waiver may mask a defect. */
  cases?: SavedScenario[];
}

export function runsOf({ runs, time, given = {}, contract }: Extent & { contract?: Contract }): number {
  // With nothing left to generate, each plan is worth one run.
  if (given.agents && given.plans && given.policy && !contract?.timeline) return given.plans.length;
  return runs ?? (time === undefined ? Math.max(DEFAULT_RUNS, given.plans?.length ?? 0) : ENDLESS);
}

export const OUT_OF_TIME = "The time ran out before every scenario was tried.";

/** `--time` may end a run short of its scenarios, but not if a rate limit ate the time. */
export function wasHeldUp(extent: Extent, warnings: string[]): boolean {
  return runsOf(extent) !== ENDLESS && warnings.includes(SLOWED);
}

/** Judges a target on its saved cases and then on generated scenarios, and shrinks each defect. */
export function check(options: CheckOptions): Promise<RunResult> {
  const { spec, timeout, contract, seed = 1, given = {}, exhaustive, shard, time, signal, onProgress } = options;
  const space = exhaustive ? exhaustiveScenarios(suiteOf(contract)) : undefined;
  const total = space?.count ?? runsOf(options);
  const boundary = (shards: number): number => Math.floor((total * shards) / (shard?.count ?? 1));
  const [from, to] = [boundary((shard?.index ?? 1) - 1), boundary(shard?.index ?? 1)];

  return retryingIfSlowToStart(options, async (client) => {
    const saved = await replaySaved(options, client);
    const plan = { spec, timeout, contract, seed, given, exhaustive, from, to, deadline: time && Date.now() + time };
    const { tally, marked, gaveUp, warnings } = await surveyTogether(plan, client, {
      workers: options.workers ?? 1,
      signal,
      onProgress: (done) => onProgress?.(done, total === ENDLESS ? undefined : to - from),
    });

    const [scenarioAt, variantsAt] = [scenariosOf(plan), variantRota(contract)];
    const scope = scopeFor(suiteOf(contract), given);
    const found = await investigateAll(tally, {
      client,
      contract,
      signal,
      scope,
      rerun: (index, ask) => examine(scenarioAt(index % total), ask, contract, variantsAt(index)),
      gaveUp: gaveUp !== undefined,
      onDefect: (done, all) => onProgress?.(done, all, "shrinking"),
    });

    for (const defect of onlySaved(found, saved)) found.push(await withEvidence(defect, client, contract, scope));

    const cases = saved.map(({ outcome }) => outcome);
    const ownSeed = space ? undefined : seed;
    const outOfTime = after(time ?? Number.POSITIVE_INFINITY);
    const { defects, warnings: ofWaivers } = await applyWaiversWithin(
      inProblems(found),
      keptWaivers(options.cases, cases),
      {
        client,
        contract,
        seed: ownSeed,
        scenariosFor: (other) => scenariosOf({ ...plan, seed: other ?? seed, exhaustive: other === undefined }),
        marks: marked.marks,
        // A target that the run gave up on would only repeat its outage.
        shouldStop: () => (gaveUp !== undefined && client.unanswered.length > 0) || outOfTime(),
      },
    );
    const result = runResult("check", spec, contract, tally, {
      ...options,
      warnings: [...(options.warnings ?? []), ...warnings, ...ofWaivers],
    });
    const mustFinish = space || wasHeldUp(options, warnings);
    const cutShort = mustFinish && tally.runs < to - from ? OUT_OF_TIME : undefined;
    const partial = signal?.aborted ? INTERRUPTED : (gaveUp ?? client.tooBusy ?? cutShort);
    return {
      ...result,
      ...(partial && { partial }),
      ...(space ? { exhaustive: space.description } : { seed }),
      ...(shard && { shard: { ...shard, total_runs: total } }),
      invariants: withLeaks(result.invariants, found, client.target),
      promises: promisesOf(contract, tally, Object.values(given).some(Boolean)),
      defects,
      cases,
      ...((defects.length > 0 || shard) && { footprint: footprintOf(marked, scenarioAt, ownSeed) }),
    };
  });
}

async function replaySaved({ cases = [], contract, onProgress }: CheckOptions, client: Client): Promise<Replayed[]> {
  const all: Replayed[] = [];
  for (const saved of cases) {
    onProgress?.(all.length, cases.length, "saved cases");
    const replayed = await unlessStopped(replayCase(saved, client, contract));
    if (!replayed) break;
    all.push({ ...replayed, outcome: withWaiver(replayed.outcome, saved.saved) });
  }
  if (cases.length > 0) await client.target.restart();
  return all;
}

export function keptWaivers(cases: SavedScenario[] | undefined, outcomes: CaseOutcome[]): KeptWaiver[] {
  return outcomes.flatMap((outcome) => {
    const saved = cases?.find(({ file }) => file === outcome.file)?.saved;
    return saved?.waiver ? [{ saved, outcome }] : [];
  });
}

/** The defects that only a saved case showed. */
function onlySaved(found: Defect[], saved: Replayed[]): Defect[] {
  const shown = saved.flatMap(({ defects }) => defects);
  return shown
    .filter((defect) => [...found, ...shown].find(({ id }) => id === defect.id) === defect)
    .map((defect) => ({ ...defect, count: 0, steps: 0 }));
}

/** A failure is known to be a leak only once it has been investigated. Until then it left this invariant unjudged. */
function withLeaks(counts: InvariantCount[], defects: Defect[], { restartable }: Target): InvariantCount[] {
  const failed = defects.find(({ invariant }) => invariant === invariantFor("leak"))?.count ?? 0;
  return counts.map((row) => {
    if (row.id !== invariantFor("leak")) return row;
    // With no fresh target to compare with, a leak is reported as whatever it breaks, so this row could not turn red.
    if (!restartable) return { ...row, judged: 0, not_judged: row.judged + row.not_judged };
    return { ...row, failed, judged: row.judged + failed, not_judged: row.not_judged - failed };
  });
}
