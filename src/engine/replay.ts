import type { Case } from "../contract/case.js";
import { type Contract, nameOf, skippedBy } from "../contract/contract.js";
import { invariantFor, parseContract, suiteOf } from "../features/index.js";
import type { Variant } from "../judge/experiments.js";
import { inContract } from "../judge/invariant.js";
import { judge } from "../judge/judge.js";
import { wellFormed } from "../judge/well-formed.js";
import { inProblems } from "../result/problems.js";
import type { CaseOutcome, Defect, InvariantCount, RunResult } from "../result/run.js";
import type { Answer } from "../scenario/decision.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Scenario } from "../scenario/types.js";
import { defaultContract } from "../targets/open.js";
import { asksFor, confirm } from "./2-confirm/confirm.js";
import { asLeak } from "./4-cause/name-causes.js";
import { lookThrough, withEvidence } from "./5-group/evidence.js";
import { optionsAllowing } from "./5-group/hints.js";
import { isItsDefect } from "./6-waive/waivers.js";
import { type Ask, type Client, type Connection, unlessStopped, withClient } from "./client.js";
import { defectOf } from "./counterexample.js";
import { type Examination, examine, examineAnswer } from "./examine.js";
import { keepingToFleet } from "./given-fleet.js";
import { isMet, unmetExpectation } from "./minimise/expected-agent.js";
import { type RunBasics, runResult } from "./result.js";
import { count, emptyTally, withCounts } from "./tally.js";

/** A case file, or a plain scenario with nothing `saved` about it. */
export interface SavedScenario {
  file: string;
  scenario: Scenario;
  saved?: Case;
  contract?: Contract;
}

export interface Replayed extends SavedScenario {
  examination: Examination;
  outcome: CaseOutcome;
  defects: Defect[];
}

/** Judges a target on saved cases, each under its own contract unless one is given. Nothing is shrunk or waived. */
export async function replay(cases: SavedScenario[], options: Connection & RunBasics): Promise<RunResult> {
  const usual = options.contract ?? parseContract(defaultContract(options.spec));
  const groups = new Map<string, { contract: Contract; indexes: number[] }>();
  for (const [index, saved] of cases.entries()) {
    const contract = options.contract ?? saved.contract ?? usual;
    const key = JSON.stringify(contract.written);
    groups.set(key, { contract, indexes: [...(groups.get(key)?.indexes ?? []), index] });
  }
  const done: Replayed[] = [];
  const warnings = [...(options.warnings ?? [])];
  let tooBusy: string | undefined;
  // The contract decides what a target is sent, so each has a client of its own.
  for (const { contract, indexes } of groups.values()) {
    if (tooBusy) break;
    await withClient({ ...options, contract }, async (client) => {
      for (const index of indexes) {
        const replayed = await unlessStopped(replayCase(cases[index] as SavedScenario, client, contract));
        if (!replayed) break;
        done[index] = replayed;
      }
      await addEvidence(
        indexes.flatMap((index) => done[index] ?? []),
        client,
        contract,
      );
      warnings.push(...client.target.warnings);
      tooBusy = client.target.tooBusy;
    });
  }
  const tally = emptyTally();
  const all = done.filter(Boolean);
  for (const [index, { examination }] of all.entries()) count(tally, examination, index);
  const defects = all.flatMap((replayed) => replayed.defects);
  for (const { id, lawful_with } of defects) if (!lawful_with) tally.options.set(id, []);
  const results = (groups.size > 0 ? [...groups.values()] : [{ contract: usual }]).map(({ contract }) =>
    runResult("replay", options.spec, contract, tally, { ...options, warnings }),
  );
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

/** The first defect with each id is the one reported. One id alone needs no telling apart. */
async function addEvidence(replayed: Replayed[], client: Client, contract: Contract): Promise<void> {
  const all = replayed.flatMap(({ defects }) => defects);
  const firsts = all.filter((defect) => all.find(({ id }) => id === defect.id) === defect);
  const sources = {
    look: lookThrough(client.ask, contract),
    scope: { suite: suiteOf(contract) },
    budget: client.budget,
  };
  for (const [index, { evidence }] of (await withEvidence(firsts.length > 1 ? firsts : [], sources)).entries())
    Object.assign(firsts[index] as Defect, { evidence });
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

/** One case, on a fresh target. */
export async function replayCase(given: SavedScenario, client: Client, contract: Contract): Promise<Replayed> {
  const { file, scenario, saved } = given;
  const { ask, target } = client;
  const history = saved?.preceded_by ?? [];

  await target.restart();
  for (const earlier of history) await ask(withDefaults(earlier));
  const examination = await examineCase(given, client, contract);
  const { judgement } = examination;

  let leaks = false;
  if (history.length > 0 && examination.counterexamples.length > 0 && target.restartable) {
    await target.restart();
    leaks = (await examine(scenario, ask, contract)).counterexamples.length === 0;
    if (leaks) examination.counterexamples = examination.counterexamples.map(asLeak);
  }
  if (history.length > 0 && (leaks || (judgement.decisions && examination.counterexamples.length === 0)))
    judgement.verdicts.record(invariantFor("leak"), leaks);
  const unmet = saved?.expect && unmetExpectation(judgement, saved.expect);
  if (unmet) examination.counterexamples.push(unmet);

  const recurs = leaks ? "after-history" : target.restartable ? "always" : "unconfirmed";
  const needsHistory = leaks || (history.length > 0 && !target.restartable);
  const defects = examination.counterexamples.map(
    (counterexample): Defect => ({
      ...defectOf(counterexample, recurs),
      contract: contract.written,
      // Shrinking took away the tags, so any failure of a found case would pass for a way with untagged steps.
      ...(!saved?.id && { lawful_with: optionsAllowing(counterexample, contract) }),
      ...(saved?.frequency && saved.id === counterexample.id && { recurs: "flaky", frequency: saved.frequency }),
      ...(needsHistory && { preceded_by: history }),
    }),
  );
  const ids = [...new Set(defects.map(({ id }) => id))];
  const outcome = ids.length > 0 ? "fails" : isSettled(examination, saved, contract) ? "passes" : "not-judged";
  return {
    ...given,
    examination,
    defects,
    outcome: { file, id: saved?.id, invariant: saved?.invariant, outcome, defects: ids },
  };
}

/** Examines a case, as often as it takes to believe that its own defect has gone. */
async function examineCase(given: SavedScenario, client: Client, contract: Contract): Promise<Examination> {
  const { scenario, saved } = given;
  const variants = variantsOf(saved, contract);
  const showsItsDefect = ({ counterexamples }: Examination): boolean =>
    counterexamples.some(({ id }) => saved && isItsDefect(id, saved));
  const inItsFleet = keepingToFleet(client, scenario.agents).ask;

  let kept: Examination | undefined;
  async function isConclusive(): Promise<boolean> {
    const answer = await answerTo(given, client, contract);
    const examineBy = (ask: Ask): Promise<Examination> =>
      examineAnswer(judge(scenario, answer, suiteOf(contract)), { ask, contract, variants });
    // A case from `check --fleet` got its id with no change to the fleet, and must get the same one now.
    const unchanged = saved?.id ? await examineBy(inItsFleet) : undefined;
    const now = unchanged?.counterexamples.some(({ id }) => id === saved?.id) ? unchanged : await examineBy(client.ask);
    if (!kept?.counterexamples.length || showsItsDefect(now)) kept = now;
    // An outage is not worth waiting for again.
    return showsItsDefect(now) || !now.judgement.decisions;
  }
  // One pass does not show that a failure which comes by chance has gone. Nor may it make a waiver stale.
  const mayBeChance = !saved?.preceded_by?.length && (saved?.frequency || saved?.waiver);
  await confirm(isConclusive, "ever", { asks: mayBeChance ? asksFor(saved.frequency) : 1 });
  return kept as Examination;
}

async function answerTo(
  { scenario, saved, contract: own }: SavedScenario,
  { ask }: Client,
  contract: Contract,
): Promise<Answer> {
  if (saved?.covers && scenario.steps.length === 0) return { unplayable: "the waiver holds no case" };
  const answer = await ask(scenario);
  // An adapter may rely on the fields that its contract declares, and a case from before they were declared has none.
  const mayLackFields = own && JSON.stringify(own.fields) !== JSON.stringify(contract.fields);
  return "outage" in answer && mayLackFields ? { unplayable: "the case was saved with other fields" } : answer;
}

/** The variants to replay with a case. Only a case whose defect is a difference from a variant has any. */
export function variantsOf(saved: Case | undefined, contract: Contract): Variant[] {
  const compares = saved?.invariant === invariantFor("comparison") || saved?.id?.includes(".outcome-changed.");
  return compares ? suiteOf(contract).variants.filter(({ invariant }) => invariant === saved?.invariant) : [];
}

/** Whether finding nothing wrong says that the case's own defect is gone. */
function isSettled({ judgement }: Examination, saved: Case | undefined, contract: Contract): boolean {
  const { views, verdicts, story, outside, unplayable } = judgement;
  if (unplayable) return false;
  // A step of a timeline may rightly have no decision at all.
  const isWhole = story ? outside.length === 0 && story.turns.every(({ obstacle }) => !obstacle) : views.every(Boolean);
  if (!saved) return views.some(Boolean) || (story !== undefined && isWhole);
  if (saved.expect) return isMet(judgement, saved.expect);
  const own = suiteOf(contract).catalogue.find(({ id }) => id === saved.invariant);
  if (!own || !inContract(own, contract)) return false;
  if (own === wellFormed || own.role === "boots") return verdicts.of(own.id) === "holds";
  // Some invariants speak only of wrong answers, so a case whose every step was judged, and passed, is fixed too.
  return verdicts.of(own.id) === "holds" || isWhole;
}
