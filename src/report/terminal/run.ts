import type { RunResult } from "../../result/run.js";
import { coverageOf, invariantTable, reachedFacts, verdictOf, warningsOf } from "../summary/run.js";
import { witnessTable } from "../summary/witness.js";
import { printable } from "../text.js";
import { defectParagraphs, waivedLines } from "./defects.js";
import { columns, factLines, indented, tableLines } from "./layout.js";
import { MARKS, paint, warningLines } from "./paint.js";

/** Defects come late, so that they are still on the screen when the run ends. */
export function runParagraphs(run: RunResult): string[][] {
  const open = run.defects.filter((defect) => !defect.waiver);
  const ties = defectParagraphs(run.ties ?? [], run, "=");
  const reached = factLines(reachedFacts(run));
  return [
    run.live?.steps.length ? tableLines(witnessTable(run)) : [],
    invariantLines(run),
    reached.length > 0 ? ["Reached", ...indented(reached).map((line) => paint("dim", line))] : [],
    [...coverageOf(run).map(printable), ...indented(caseLines(run))],
    ...(ties.length > 0 ? [["Differences in tie-breaking alone, which do not fail the run:"], ...ties] : []),
    waivedLines(run),
    ...defectParagraphs(open, run, MARKS.failed()),
    warningLines(warningsOf(run)),
  ];
}

function invariantLines(run: RunResult): string[] {
  if (run.invariants.length === 0) return [];
  const [head, ...rows] = tableLines(invariantTable(run));
  return [
    paint("dim", `  ${head}`),
    ...run.invariants.map((count, index) => `${MARKS[verdictOf(count)]()} ${rows[index]}`),
  ];
}

/** A replay lists every case; other runs only those that fail without a waiver. */
function caseLines({ kind, cases }: RunResult): string[] {
  const listed = cases.filter(({ outcome, waiver }) => kind === "replay" || (outcome === "fails" && !waiver));
  return columns(listed.map(({ outcome, file }) => [outcome.replace("-", " "), file]));
}
