import type { Occurrence, OccurrenceList } from "../engine/recording/occurrences.js";
import type { RunResult } from "../result/run.js";
import { csvText } from "./formats/csv.js";

const HEADER = ["line", "id", "time", "step", "agent", "defect", "problem", "also_breaks"];

/** The text of occurrences.csv, in parts. A log of several files has one more column, last so that the others keep their places. */
export function* occurrencesCsv(list: OccurrenceList, { defects, log }: RunResult): Generator<string> {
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
  for (const some of list.all()) yield csvText(some.map(cellsOf));
}
