import type { Contract } from "../../contract/contract.js";
import type { Batches } from "../../inputs/log/entry.js";
import type { LoggedRow, RecordedRow, Row } from "../../inputs/log/row.js";
import { isMapping } from "../../inputs/syntax/source.js";
import { failureAt } from "../../judge/failure.js";
import type { Unjudged } from "../../result/log.js";
import type { Scenario } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import { type Counterexample, counterexampleOf } from "../counterexample.js";
import { type Examination, examineRecorded } from "../examine.js";
import { addTally, count, emptyTally, type Tally } from "../tally.js";
import { LogJudge } from "./log-judge.js";
import { logSuite } from "./log-suite.js";
import type { OccurrenceList } from "./occurrences.js";
import { UnjudgedRows } from "./unjudged-rows.js";

interface Judging {
  contract: Contract;
  occurrences: OccurrenceList;
  signal?: AbortSignal;
  onProgress?(rows: number, total: undefined): void;
}

interface JudgedRows {
  tally: Tally;
  /** For each defect id, the smallest row that shows it, where rows differ in size. */
  smallest?: Map<string, Counterexample>;
  unjudged?: Unjudged;
  /** What each invariant that was left out would take. */
  needs?: Map<string, string>;
  warnings?: string[];
}

/** Judges rows that each hold their whole scenario. */
export async function judgeScenarios(batches: Batches<RecordedRow>, judging: Judging): Promise<JudgedRows> {
  const tally = emptyTally();
  const smallest = new Map<string, Counterexample>();
  const size = ({ scenario }: Counterexample): number => scenario.agents.length + scenario.steps.length;
  await eachRow(batches, judging, (row) => {
    const examination = examineRecorded(row.scenario, row.decisions, judging.contract);
    const breaches = breachesIn(examination);
    count(tally, { ...examination, counterexamples: breaches.flat() }, row.line - 1);
    for (const found of breaches.flat()) {
      if (size(found) < size(smallest.get(found.id) ?? found) || !smallest.has(found.id)) smallest.set(found.id, found);
    }
    for (const all of breaches) judging.occurrences.add(row, all[0].step ?? "", agentOf(all[0], row), idsOf(all));
  });
  return { tally, smallest };
}

/** Rows that were judged alike. `one` is what each of them adds to the tally. */
interface Outcome {
  rows: number;
  one: Tally;
  defects: string[];
  undecided: Map<string, string>;
}

/** Judges rows that are each one decision, against the fleet and policy of `base`. */
export async function judgeDecisions(
  { batches, lacks }: { batches: Batches<LoggedRow>; lacks: string[] },
  base: Scenario,
  judging: Judging,
): Promise<JudgedRows> {
  const { suite, needs, unjudged, undecidedOn } = logSuite(judging.contract, base.agents, lacks);
  const outcomes = new Map<string, Outcome>();
  // All rows share this, since an option such as `untagged: free` is suggested only if it would allow every one of them.
  const { options } = emptyTally();
  let line = 0;
  const judge = new LogJudge(base, suite, (examination, agent, step, state): Outcome => {
    const one = { ...emptyTally(), options };
    const counterexamples = breachesIn(examination).flat();
    const undecided = undecidedOn(agent, step, state);
    for (const id of needs.keys()) examination.judgement.verdicts.judged.delete(id);
    count(one, { ...examination, counterexamples }, line - 1);
    const key = JSON.stringify([one, ...undecided.keys()]);
    if (!outcomes.has(key)) outcomes.set(key, { rows: 0, one, defects: idsOf(counterexamples), undecided });
    return outcomes.get(key) as Outcome;
  });
  const left = new UnjudgedRows(unjudged);

  await eachRow(batches, judging, (row) => {
    const { step, agent } = row;
    line = row.line;
    const outcome = agent === null ? undefined : judge.verdictOn(step, agent);
    left.note(row, outcome?.undecided);
    if (!outcome) return;
    outcome.rows++;
    if (outcome.defects.length === 0) return;
    // A log's step has no id but the row's, so it is known by what it asked for.
    judging.occurrences.add(row, step.query || step.required_capabilities.join(", "), agent as string, outcome.defects);
  });

  const summary = left.summary();
  const tally = { ...emptyTally(), runs: summary.refusals + summary.unknown_agent_rows };
  for (const { one, rows } of outcomes.values()) addTally(tally, one, rows);
  const warnings = judge.undercounted.map(
    (id) =>
      `${id} may have held on some rows that count as not judged, as not every agent was tried on each. Its failures are exact.`,
  );
  return { tally, needs, warnings, unjudged: summary };
}

async function eachRow<T extends Row>(batches: Batches<T>, judging: Judging, take: (row: T) => void): Promise<void> {
  let done = 0;
  for await (const rows of batches) {
    if (judging.signal?.aborted) break;
    for (const row of rows) {
      judging.occurrences.noteTime(row);
      try {
        take(row);
      } catch (error) {
        // An expression that cannot be evaluated on this row must not hide what the other rows show.
        if (!(error instanceof UsageError)) throw error;
        row.file.damage.note(row.line, error.message);
      }
    }
    done += rows.length;
    judging.onProgress?.(done, undefined);
  }
}

/**
 * For each failure of a step: the judge's own, and then one for every other rule that the step breaks. The judge names
 * only the worst, but an auditor asks of each rule on which rows it was broken.
 */
function breachesIn({ judgement, counterexamples }: Examination): [Counterexample, ...Counterexample[]][] {
  return counterexamples.map((first, index) => {
    const { view, part } = judgement.failures[index] ?? {};
    if (!view || part === "boot") return [first];
    const others = view.suite.invariants.flatMap((invariant) => {
      const isOtherRule = invariant.id !== first.invariant && view.contract.rules.some(({ id }) => id === invariant.id);
      const verdict = isOtherRule ? invariant.judge?.(view) : undefined;
      return typeof verdict === "object" ? failureAt(view, invariant.id, { ...verdict, symptom: "rule-broken" }) : [];
    });
    return [first, ...others.map((failure) => counterexampleOf(failure, judgement))];
  });
}

const idsOf = (counterexamples: Counterexample[]): string[] => counterexamples.map(({ id }) => id);

/** The last agent that the step was given to. */
function agentOf({ step }: Counterexample, { scenario, decisions }: RecordedRow): string {
  const all = Array.isArray(decisions) ? decisions : [];
  const index = all.length === 1 ? 0 : scenario.steps.findIndex(({ id }) => id === step);
  const decision: unknown = scenario.events ? all.findLast((one) => one?.step === step) : all[index];
  return isMapping(decision) && typeof decision.agent === "string" ? decision.agent : "";
}
