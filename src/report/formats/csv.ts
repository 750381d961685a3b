import { stringify } from "csv-stringify/sync";
import { nameOf, skippedBy } from "../../contract/contract.js";
import type { AuditResult, ClaimResult } from "../../result/audit.js";
import type { ComparisonResult, Score } from "../../result/comparison.js";
import { type Problem, problemsOf } from "../../result/problems.js";
import type { Result } from "../../result/result.js";
import type { Defect, RunResult } from "../../result/run.js";
import { amountText, controlText, evidenceKinds, evidenceText, referenceOf } from "../summary/audit.js";
import { conversationFacts } from "../summary/conversation.js";
import { problemNotes } from "../summary/problem.js";
import type { Fact } from "../summary/table.js";
import { printable, printableLines } from "../text.js";
import { COVERAGE_COLUMNS, coverageRows } from "./coverage.js";

/** Each column's heading, and its value for one row. A list or an object is written as JSON. */
type Columns<Row> = Record<string, (row: Row) => unknown>;

/** A row for each defect, claim or score. Every row repeats what was run, so that rows of many runs can be pooled. */
export function csvReport(result: Result): string {
  if (result.kind === "coverage") {
    // These may be 100,000 rows from as many files, so they do not each repeat the inputs.
    const rows = coverageRows(result).map((row) => COVERAGE_COLUMNS.map((column) => row[column]));
    return csvText([[...COVERAGE_COLUMNS], ...rows]);
  }
  if (result.kind === "audit") return table(result.claims, claimColumns(result), result, { judged_on: amountText });
  if (result.kind === "comparison") return table(result.scores, scoreColumns(result), result);
  const problems = problemsOf(result);
  const rows = problems.flatMap((within) =>
    within.defects.map((defect) => ({ ...defect, within, status: defect.waiver ? "waived" : within.status })),
  );
  return table(rows, defectColumns(result), result, problemColumns(problems, result));
}

function table<Row>(
  rows: Row[],
  own: Columns<Row>,
  { version, seed, inputs }: Result,
  last: Columns<Row> = {},
): string {
  const columns: Columns<Row> = { ...own, version: () => version, seed: () => seed, inputs: () => inputs, ...last };
  return csvText([Object.keys(columns), ...rows.map((row) => Object.values(columns).map((read) => read(row)))]);
}

/** Rows in which text stays text, in any spreadsheet. Give `lineBreaks` where those in the cells are ours, and so stay. */
export function csvText(rows: unknown[][], { lineBreaks = false } = {}): string {
  const safe = lineBreaks ? printableLines : printable;
  // A spreadsheet that splits at semicolons must not start a cell in the middle of one.
  return stringify(
    rows.map((row) => row.map((value) => cell(value, safe))),
    { quoted_match: ";" },
  );
}

/** What starts a formula, also in its full-width form, and behind what a spreadsheet may trim on import. */
const FORMULA = /^[\s\p{Default_Ignorable_Code_Point}]*[=+\-@＝＋－＠]/u;

function cell(value: unknown, safe: (text: string) => string): string | number | undefined {
  if (value === undefined || typeof value === "number") return value;
  const text = safe(typeof value === "string" ? value : JSON.stringify(value));
  return FORMULA.test(text) ? `'${text}` : text;
}

function fields<Row>(...keys: (keyof Row & string)[]): Columns<Row> {
  return Object.fromEntries(keys.map((key) => [key, (row: Row) => row[key]]));
}

type DefectRow = Defect & { within: Problem; status: string };

/** These come last, so that a program which counts columns finds the others where they were. */
function problemColumns(problems: Problem[], run: RunResult): Columns<DefectRow> {
  return {
    problem: ({ within }) => within.name,
    problem_number: ({ within }) => problems.indexOf(within) + 1,
    problems: () => problems.length,
    notes: ({ within }) => oneLine(problemNotes(within, run)),
    skipped: ({ contract }) => skippedBy(contract ?? run.contract).join(", "),
    ...(run.defects.some(({ transcript }) => transcript) && {
      conversation: ({ transcript, call }) => transcript && oneLine(conversationFacts(transcript, call)),
    }),
  };
}

function oneLine(facts: Fact[]): string {
  return facts.map((fact) => fact.filter(Boolean).join(": ")).join(" | ");
}

function defectColumns(run: RunResult): Columns<DefectRow> {
  return {
    ...fields("id", "invariant", "symptom", "situation", "status", "message", "step", "expected", "seen"),
    ...fields("count", "steps"),
    runs: () => run.runs,
    ...fields("recurs", "case_file", "replay"),
    waiver_reason: ({ waiver }) => waiver?.reason,
    waiver_expires: ({ waiver }) => waiver?.expires,
    ...fields("scenario", "original", "preceded_by"),
    partial: () => run.partial,
    target: () => run.target,
    against: () => run.against,
    ...(run.log && {
      first_time: ({ occurrences }) => occurrences?.first_time,
      last_time: ({ occurrences }) => occurrences?.last_time,
      row_ids: ({ occurrences }) => occurrences?.ids,
      lines: ({ occurrences }) => occurrences?.lines,
      ...((run.log.files?.length ?? 0) > 1 && { files: ({ occurrences }: Defect) => occurrences?.files }),
    }),
    contract: ({ contract }) => nameOf(contract ?? run.contract),
  };
}

function claimColumns(audit: AuditResult): Columns<ClaimResult> {
  return {
    ...fields("id", "verdict", "claim", "source", "remark"),
    changed_from: ({ id }) => audit.changes.find((change) => change.claim === id)?.frozen,
    evidence_kinds: evidenceKinds,
    evidence: ({ evidence }) => evidence.map(evidenceText).join(" | "),
    control: controlText,
    notes: ({ notes }) => notes.join(" | "),
    ...fields("command"),
    scope: () => audit.scope,
    target: () => audit.target,
    sources: () => audit.sources?.map(referenceOf).join(" | "),
    wording: () => audit.wording,
  };
}

function scoreColumns({ tasks, caveats }: ComparisonResult): Columns<Score> {
  return {
    ...fields("id", "label", "router", "roster", "tags"),
    standing: ({ tags }) => (tags === "gold" ? "ceiling" : "result"),
    ...fields("accuracy"),
    accuracy_low: ({ interval }) => interval[0],
    accuracy_high: ({ interval }) => interval[1],
    ...fields("misroutes", "refusals", "ties", "candidates", "boots", "wasted_boots", "bid_spread"),
    ...fields("live_selection_ms"),
    task_set: () => tasks.name,
    tasks: () => tasks.count,
    labels: () => tasks.labels,
    caveats: () => caveats.join(" "),
  };
}
