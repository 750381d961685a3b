import type { CoverageResult } from "../../result/coverage.js";
import { type CoverageTable, coverageFacts, coverageNotes, coverageTables } from "../summary/coverage.js";
import { number, printable } from "../text.js";
import { clipped, factLines, indented, tableLines } from "./layout.js";
import { paint, warningLines } from "./paint.js";

/** With these limits, the answer fits one screen however many plans there are. */
const MOST_ROWS = { first: 6, others: 3 };
const MOST_NOTES = 3;
const WIDEST_CELL = 72;

export function coverageParagraphs(result: CoverageResult): string[][] {
  const notes = coverageNotes(result).map(clipped);
  const unsaid = notes.length > MOST_NOTES + 1 ? notes.splice(MOST_NOTES).length : 0;
  // A gate is about the change, so what was dead already is only counted, and needs no fix here.
  const isOld = ({ id }: CoverageTable): boolean =>
    result.lost !== undefined && (id === "dead" || id === "fallbacks" || (id === "fixes" && result.lost.length === 0));
  const tables = coverageTables(result).filter((table) => !isOld(table));
  return [
    factLines(coverageFacts(result)),
    ...tables.map((table, at) => tableParagraph(table, at === 0 ? MOST_ROWS.first : MOST_ROWS.others)),
    warningLines([...notes, ...(unsaid > 0 ? [`${number(unsaid)} more warnings are in result.json.`] : [])]),
  ];
}

function tableParagraph(table: CoverageTable, most: number): string[] {
  const rows = table.rows.slice(0, most).map((row) => row.map(shortened));
  const [head = "", ...lines] = tableLines({ ...table, rows });
  const part =
    table.rows.length > most ? ` (the top ${most} of ${number(table.rows.length)}; result.json has all)` : "";
  return [paint("bold", table.title) + paint("dim", part), ...indented([paint("dim", head), ...lines])];
}

/** The middle goes, since a path and a message both say most at their ends. */
function shortened(cell: string): string {
  const letters = [...printable(cell)];
  if (letters.length <= WIDEST_CELL) return cell;
  return `${letters.slice(0, WIDEST_CELL / 2).join("")}…${letters.slice(1 - WIDEST_CELL / 2).join("")}`;
}
