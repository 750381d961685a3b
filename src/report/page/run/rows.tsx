import type { LogSummary } from "../../../result/log.js";
import { counted, number } from "../../text.js";
import type { ProblemRows } from "../data.js";
import { download } from "../parts/download.js";
import { DataTable } from "../parts/table.js";

const HEAD = ["line", "id", "time", "step", "agent"];

/** The rows of the log that show one problem, to read and to download. */
export function Rows({ found, log }: { found?: ProblemRows; log: LogSummary }) {
  const file = log.occurrences_file ?? "the run's occurrences.csv";
  if (!found)
    return (
      <p class="muted">This page was made from a stored result, which names only the first rows. All are in {file}.</p>
    );
  const { problem, total, rows, csv } = found;
  if (total === 0) return null;
  const isFilled = HEAD.map((_, column) => rows.some((row) => row[column] !== ""));
  const filled = (row: string[]): string[] => row.filter((_, column) => isFilled[column]);
  return (
    <div class="stack rows">
      <h3>Where it struck: {counted(total, "occurrence")}</h3>
      <DataTable head={filled(HEAD)} rows={rows.map(filled)} size={10} />
      {total > rows.length && (
        <p class="muted">
          This page holds the first {number(rows.length)}. All are in {file}.
        </p>
      )}
      <div class="actions">
        <button type="button" onClick={() => download(`${problem}.csv`, csv)}>
          Download these rows
        </button>
      </div>
    </div>
  );
}
