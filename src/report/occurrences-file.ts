import type { Occurrence, OccurrenceList } from "../engine/recording/occurrences.js";
import { problemsOf } from "../result/problems.js";
import type { RunResult } from "../result/run.js";
import { csvText } from "./formats/csv.js";
import type { ProblemRows } from "./page/data.js";

const HEADER = ["line", "id", "time", "step", "agent", "defect", "problem", "also_breaks"];

/** Of one problem. A page with more would be too large to send, and occurrences.csv has them all. */
const MOST_IN_A_PAGE = 50_000;

/** The rows of a log that show a defect. They are too many for a result, so they are written beside it. */
export interface OffendingRows {
  csv(): Iterable<string>;
  byProblem(): ProblemRows[];
}

export function offendingRows(list: OccurrenceList, run: RunResult): OffendingRows {
  return { csv: () => occurrencesCsv(list.shown(), run), byProblem: () => byProblem(list, run) };
}

function byProblem(list: OccurrenceList, run: RunResult): ProblemRows[] {
  const problems = problemsOf(run).map(({ name, defects }) => ({
    name,
    ids: new Set(defects.map(({ id }) => id)),
    kept: [] as Occurrence[],
    total: 0,
  }));
  for (const some of list.shown())
    for (const row of some)
      for (const problem of problems)
        if (row.defects.some((id) => problem.ids.has(id)) && ++problem.total <= MOST_IN_A_PAGE) problem.kept.push(row);
  const hasFiles = (run.log?.files?.length ?? 0) > 1;
  return problems.map(({ name, kept, total }) => ({
    problem: name,
    total,
    rows: kept.map(({ file, line, id, time, step, agent }) => [
      hasFiles ? `${file}:${line}` : `${line}`,
      id,
      time,
      step,
      agent,
    ]),
    csv: [...occurrencesCsv([kept], run)].join(""),
  }));
}

/** The text of occurrences.csv, in parts. A log of several files has one more column, last so that the others keep their places. */
function* occurrencesCsv(batches: Iterable<Occurrence[]>, { defects, log }: RunResult): Generator<string> {
  const byId = new Map(defects.map((defect) => [defect.id, defect]));
  const hasFiles = (log?.files?.length ?? 0) > 1;
  const cellsOf = ({
    file,
    line,
    id,
    time,
    step,
    agent,
    defects: [defect = "", ...others],
  }: Occurrence): (string | number)[] => {
    const alsoBreaks = others.map((other) => byId.get(other)?.invariant).join(" ");
    return [
      line,
      id,
      time,
      step,
      agent,
      defect,
      byId.get(defect)?.problem ?? defect,
      alsoBreaks,
      ...(hasFiles ? [file] : []),
    ];
  };
  yield csvText([hasFiles ? [...HEADER, "file"] : HEADER]);
  for (const some of batches) yield csvText(some.map(cellsOf));
}
