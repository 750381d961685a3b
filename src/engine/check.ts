import { type Contract, refuseHandoffs } from "../contract/contract.js";
import { invariantFor, suiteOf } from "../features/index.js";
import { exhaustiveScenarios } from "../generate/exhaustive.js";
import { inProblems } from "../result/problems.js";
import type { Defect, InvariantCount, RunResult } from "../result/run.js";
import { isOwnApp } from "../scenario/handoffs/scenario.js";
import { scopeFor } from "../shrink/passes.js";
import type { Target } from "../targets/target.js";
import type { OpenCopy } from "./1-find/copies.js";
import { examinerOf, type Found, find, type Search, scenariosOf } from "./1-find/find.js";
import { findOnThreads } from "./1-find/workers.js";
import type { Inquiry } from "./2-confirm/inquiry.js";
import { reproducer } from "./2-confirm/reproduce.js";
import { lookThrough, withEvidence } from "./5-group/evidence.js";
import { withOptionsForItsCase } from "./5-group/hints.js";
import { withOptionsTried } from "./5-group/tried-options.js";
import { applyWaivers } from "./6-waive/apply.js";
import { recordOf } from "./6-waive/record.js";
import { Budget, budgetFor } from "./budget.js";
import { type Client, type Connection, eitherSignal, INTERRUPTED, withClient } from "./client.js";
import { explore } from "./explore/explore.js";
import { cutShort, ENDLESS, type Extent, runsOf } from "./extent.js";
import { keepingToFleet } from "./given-fleet.js";
import { investigate } from "./investigate.js";
import { fieldsUnfilled, promisesOf } from "./promises.js";
import { type RunBasics, runResult } from "./result.js";
import { defectsIn, type Replayed, replayEach, type SavedScenario } from "./saved-case.js";
import { replayOnFleet } from "./saved-on-fleet.js";
import { retryingIfSlowToStart } from "./slow-start.js";
import { withCounts } from "./tally.js";

export { DEFAULT_RUNS, type Extent } from "./extent.js";

export interface CheckOptions extends Connection, RunBasics, Extent {
  contract: Contract;
  exhaustive?: boolean;
  shard?: { index: number; count: number };
  /** Threads, each with one copy of the target. By default there is one thread, with as many copies as help. */
  workers?: number;
  /** Replayed first. Those with a waiver may mask a defect. */
  cases?: SavedScenario[];
}

/** Stages 2 to 4 get this share of the time that the search leaves. The rest is for grouping and waivers. */
const TO_INVESTIGATE = 0.65;
/** Stages 2 to 4 get no more than this if the search gave up because the target kept hanging. */
const AFTER_HANGS_MS = 15_000;
const FOR_TRYING_OPTIONS_MS = 60_000;

/** Judges a target on its saved cases and then on generated scenarios. Each stage has a folder, numbered as below. */
export function check(options: CheckOptions): Promise<RunResult> {
  const { spec, contract, seed = 1, given = {}, cases: files = [], exhaustive, shard, signal, onProgress } = options;
  if (exhaustive) refuseHandoffs(contract, "--exhaustive");
  const space = exhaustive ? exhaustiveScenarios(suiteOf(contract)) : undefined;
  const scope = scopeFor(suiteOf(contract), given);

  return retryingIfSlowToStart({ ...options, budget: budgetFor(options.time) }, async (opened) => {
    const client = keepingToFleet(opened, given.agents);
    const { budget } = client;
    const { saved, warnings: ofSaved } = await replayOnFleet(files, given.agents, (cases) =>
      replayEach(cases, client, contract, (done) => onProgress?.(done, files.length, "saved cases")),
    );
    if (files.length > 0) await client.target.restart();

    // 1. Find.
    const fleet = contract.handoffs && isOwnApp({ agents: given.agents ?? [] }) ? given.agents : undefined;
    const own = fleet && (await explore(client.ask, { fleet, contract, runs: runsOf(options), onProgress }));
    const total = space?.count ?? own?.scenarios.length ?? runsOf(options);
    const boundary = (shards: number): number => Math.floor((total * shards) / (shard?.count ?? 1));
    const [from, to] = [boundary((shard?.index ?? 1) - 1), boundary(shard?.index ?? 1)];
    const search: Search = {
      contract,
      seed,
      given: own ? { ...given, scenarios: own.scenarios } : given,
      exhaustive,
      from,
      to,
    };
    // What was explored has been played already, so its answers need no time, no thread and no copy of the target.
    const { tally, outcomes, gaveUp, warnings } = await (own
      ? find(search, { ...client, ask: own.ask, budget: new Budget() })
      : findAsAsked(search, client, { ...options, budget }));
    const keepsHanging =
      gaveUp && [...tally.firstSeen.values()].some(({ counterexample }) => counterexample.symptom === "timeout");

    // 2, 3 and 4. Confirm, shrink and name the cause.
    const examineAt = examinerOf(search);
    const inquiry: Inquiry = {
      clients: [client],
      budget,
      contract,
      scope,
      reproducer: (sought) => reproducer(sought, client.ask, contract),
    };
    const named = await investigate(tally.firstSeen.values(), {
      ...inquiry,
      budget: budget.part({ share: TO_INVESTIGATE, ms: keepsHanging ? AFTER_HANGS_MS : undefined }),
      examineAt: (index, ask) => examineAt(index % total, ask),
      onProgress: (done, all) => onProgress?.(done, all, "shrinking"),
    });
    if (keepsHanging) budget.close();

    // 5. Group.
    const found: Defect[] = [];
    const trials = {
      contract,
      ask: client.ask,
      budget: budget.part({ share: 0.3, ms: FOR_TRYING_OPTIONS_MS }),
      runs: tally.runs,
    };
    for (const { defect, firstSeen } of named)
      found.push(await withOptionsTried(withOptionsForItsCase(withCounts(defect, firstSeen, tally), contract), trials));
    const sources = { look: lookThrough(client.ask, contract), scope, budget: budget.part({ share: 0.5 }), outcomes };
    const grouped = inProblems(await withEvidence([...found, ...onlySaved(found, saved)], sources));

    // 6. Apply waivers.
    const ownSeed = space ? undefined : seed;
    const scenariosFor = (other?: number) =>
      scenariosOf({ ...search, seed: other ?? seed, exhaustive: other === undefined });
    const run = { ...inquiry, seed: ownSeed, scenariosFor, runs: tally.runs, outcomes };
    const { defects, cases, warnings: ofWaivers, undecided } = await applyWaivers(grouped, saved, run);

    const result = runResult("check", spec, contract, tally, {
      ...options,
      warnings: [
        ...(options.warnings ?? []),
        ...(own?.warnings ?? []),
        ...warnings,
        ...client.target.warnings,
        ...ofSaved,
        ...ofWaivers,
      ],
    });
    const owed = space ? to - from : Math.min(to, given.plans?.length ?? 0) - from;
    const unfinished =
      saved.length < files.length
        ? "The time ran out before every saved case was replayed."
        : cutShort(tally.runs, owed, to - from, warnings);
    const partial = signal?.aborted ? INTERRUPTED : (client.target.tooBusy ?? gaveUp ?? unfinished ?? undecided);
    return {
      ...result,
      ...(partial && { partial }),
      ...(space ? { exhaustive: space.description } : { seed }),
      ...(shard && { shard: { ...shard, total_runs: total } }),
      ...(own && { exploration: { ...own.exploration, protection: client.target.protection } }),
      invariants: withLeaks(result.invariants, defects, client.target),
      promises: [
        ...promisesOf(contract, tally, Object.values(given).some(Boolean)),
        ...fieldsUnfilled(contract, given.agents),
      ],
      defects,
      cases,
      ...((defects.length > 0 || shard) && { record: recordOf(run, given.plans !== undefined) }),
    };
  });
}

/** Searches on the threads that `--workers` asks for, or else on this one, with more copies of the target if they help. */
function findAsAsked(search: Search, client: Client, options: CheckOptions): Promise<Found> {
  const { workers, signal } = options;
  const total = runsOf(options) === ENDLESS && !search.exhaustive ? undefined : search.to - search.from;
  const onProgress = (done: number): void => options.onProgress?.(done, total);
  if (workers && workers > 1) return findOnThreads(search, client, { ...options, workers }, onProgress);
  const openCopy: OpenCopy = (dismissal, use) =>
    withClient({ ...options, signal: eitherSignal(dismissal, signal) }, (copy) =>
      use(keepingToFleet(copy, search.given.agents)),
    );
  return find(search, client, { onProgress, openCopy: workers ? undefined : openCopy });
}

/** The defects that only a saved case showed. */
function onlySaved(found: Defect[], saved: Replayed[]): Defect[] {
  return defectsIn(saved)
    .filter(({ id }) => !found.some((defect) => defect.id === id))
    .map((defect) => ({ ...defect, count: 0, steps: 0 }));
}

/**
 * That state leaks between requests is known only once a failure is confirmed, so that invariant's counts are mended
 * here.
 */
function withLeaks(counts: InvariantCount[], defects: Defect[], { restartable }: Target): InvariantCount[] {
  const failed = defects.find(({ invariant }) => invariant === invariantFor("leak"))?.count ?? 0;
  return counts.map((row) => {
    if (row.id !== invariantFor("leak")) return row;
    // With no fresh target to compare with, a leak is reported as whatever it breaks, so this row could not turn red.
    if (!restartable) return { ...row, judged: 0, not_judged: row.judged + row.not_judged };
    return { ...row, failed, judged: row.judged + failed, not_judged: row.not_judged - failed };
  });
}
