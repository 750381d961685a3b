import { type Contract, nameOf, skippedBy } from "../contract/contract.js";
import { groupBy } from "../explain/group.js";
import { parseContract, suiteOf } from "../features/index.js";
import { inProblems } from "../result/problems.js";
import type { Defect, InvariantCount, RunResult } from "../result/run.js";
import { defaultContract } from "../targets/open.js";
import { lookThrough, withEvidence } from "./5-group/evidence.js";
import { type Client, type Connection, withClient } from "./client.js";
import { type RunBasics, runResult } from "./result.js";
import { defectsIn, type Replayed, replayEach, type SavedScenario } from "./saved-case.js";
import { count, emptyTally, withCounts } from "./tally.js";

/** Judges a target on saved cases, each under its own contract unless one is given. Nothing is shrunk or waived. */
export async function replay(cases: SavedScenario[], options: Connection & RunBasics): Promise<RunResult> {
  const usual = options.contract ?? parseContract(defaultContract(options.spec));
  const contractOf = (saved: SavedScenario): Contract =>
    options.contract ??
    saved.contract ??
    (saved.scenario.moves ? parseContract(defaultContract(options.spec, saved.scenario)) : usual);
  const groups = [...groupBy(cases, (saved) => JSON.stringify(contractOf(saved).written)).values()];
  const done = new Map<SavedScenario | undefined, Replayed>();
  const warnings = [...(options.warnings ?? [])];
  let tooBusy: string | undefined;
  // The contract decides what a target is sent, so each contract has a client of its own.
  for (const group of groups) {
    if (tooBusy) break;
    const contract = contractOf(group[0]);
    await withClient({ ...options, contract }, async (client) => {
      const replayed = await replayEach(group, client, contract);
      for (const [index, one] of replayed.entries()) done.set(group[index], one);
      await addEvidence(defectsIn(replayed), client, contract);
      warnings.push(...client.target.warnings);
      tooBusy = client.target.tooBusy;
    });
  }
  const tally = emptyTally();
  const all = cases.flatMap((saved) => done.get(saved) ?? []);
  for (const [index, { examination }] of all.entries()) count(tally, examination, index);
  const defects = all.flatMap((replayed) => replayed.defects);
  for (const { id, lawful_with } of defects) if (!lawful_with) tally.options.set(id, []);
  const contracts = groups.length > 0 ? groups.map(([first]) => contractOf(first)) : [usual];
  const results = contracts.map((one) => runResult("replay", options.spec, one, tally, { ...options, warnings }));
  return {
    ...together(results),
    ...(tooBusy && { partial: tooBusy }),
    cases: all.map(({ outcome }) => outcome),
    defects: inProblems(
      [...tally.firstSeen.values()].map((first) =>
        withCounts(defects.find(({ id }) => id === first.counterexample.id) as Defect, [first], tally),
      ),
    ),
  };
}

/** Evidence serves to sort defects into problems, so a lone defect needs none. */
async function addEvidence(defects: Defect[], { ask, budget }: Client, contract: Contract): Promise<void> {
  if (defects.length < 2) return;
  const sources = { look: lookThrough(ask, contract), scope: { suite: suiteOf(contract) }, budget };
  for (const [index, { evidence }] of (await withEvidence(defects, sources)).entries())
    Object.assign(defects[index] as Defect, { evidence });
}

/** Joins the results for each contract among the cases. They share their counts, and differ in the invariants listed. */
function together(results: RunResult[]): RunResult {
  const [first] = results as [RunResult];
  if (results.length === 1) return first;
  const rows = new Map<string, InvariantCount>();
  for (const row of results.flatMap(({ invariants }) => invariants)) {
    if (!rows.get(row.id)?.in_contract) rows.set(row.id, row);
  }
  const skipped = [...new Set(results.flatMap(({ contract }) => skippedBy(contract)))];
  return {
    ...first,
    contract: results.map(({ contract }) => nameOf(contract)).join(" / "),
    invariants: [...rows.values()],
    warnings: [...first.warnings, ...(skipped.length > 0 ? [`Some of the cases skip ${skipped.join(", ")}.`] : [])],
  };
}
