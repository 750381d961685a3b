import { type Problem, problemsOf } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import { EXPLORED, explorationFacts, graphTable } from "../summary/exploration.js";
import { firstRows, howToAllow, pairTable, RANDOM_PICKS, stepTable } from "../summary/moves.js";
import { byContract, coverageOf, invariantTable, reachedFacts, verdictOf, warningsOf } from "../summary/run.js";
import type { Table } from "../summary/table.js";
import { witnessTable } from "../summary/witness.js";
import { printable } from "../text.js";
import { problemParagraph, waivedParagraph } from "./defects.js";
import { columns, factLines, indented, tableLines } from "./layout.js";
import { MARKS, paint, warningLines } from "./paint.js";

export function runParagraphs(run: RunResult): string[][] {
  const problems = problemsOf(run);
  const thatAre = (is: Problem["status"]): Problem[] => problems.filter(({ status }) => status === is);
  const ties = thatAre("tie").map((problem) => problemParagraph(problem, run, "="));
  const reached = factLines(run.moves ? [] : reachedFacts(run));
  return [
    ...thatAre("open").map((problem) => problemParagraph(problem, run, MARKS.failed())),
    ...thatAre("waived").map((problem) => waivedParagraph(problem, run)),
    ...(ties.length > 0 ? [["Differences in tie-breaking alone, which do not fail the run:"], ...ties] : []),
    titled("Moves, by pair of agents", pairTable(run), 20),
    titled("Steps that moved", stepTable(run.moves), 10),
    titled(RANDOM_PICKS, stepTable(run.random_picks), 5),
    [howToAllow(run)].filter(Boolean),
    run.live?.steps.length ? tableLines(witnessTable(run)) : [],
    titled(EXPLORED, graphTable(run), 40),
    indented(factLines(explorationFacts(run))),
    invariantLines(run),
    reached.length > 0 ? ["Reached", ...indented(reached).map((line) => paint("dim", line))] : [],
    [...coverageOf(run).map(printable), ...indented(caseLines(run))],
    warningLines(warningsOf(run)),
  ];
}

function titled(title: string, whole: Table, most: number): string[] {
  if (whole.rows.length === 0) return [];
  const [first, rest] = firstRows(whole, most);
  const [head = "", ...rows] = tableLines(first);
  return [title, ...indented([paint("dim", head), ...rows, ...(rest ? [rest] : [])])];
}

function invariantLines(run: RunResult): string[] {
  if (run.invariants.length === 0) return [];
  // One that is required keeps its row, which says what it needs.
  const { invariants, outside } = byContract(run);
  const [head, ...rows] = tableLines(invariantTable({ ...run, invariants }));
  const ids = outside.map(({ id }) => id).join(", ");
  return [
    paint("dim", `  ${head}`),
    ...invariants.map((count, index) => `${MARKS[verdictOf(count)]()} ${rows[index]}`),
    ...(ids ? [paint("dim", printable(`- Outside the contract: ${ids}`))] : []),
  ];
}

/** A replay lists every case; other runs only those that fail without a waiver. */
function caseLines({ kind, cases }: RunResult): string[] {
  const listed = cases.filter(({ outcome, waiver }) => kind === "replay" || (outcome === "fails" && !waiver));
  return columns(listed.map(({ outcome, file }) => [outcome.replace("-", " "), file]));
}
