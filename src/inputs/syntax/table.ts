import { limitSize, type TextFile } from "../file.js";
import { LIMITS } from "../limits.js";
import { foldKey } from "../schema/near-keys.js";
import { decimalMarkOf } from "../schema/typed-text.js";
import { quote, refuse } from "../wording.js";
import { DOCUMENT_NAME } from "./documents.js";
import { unfenced } from "./fence.js";
import { findHeader, HEADER_SEARCH_LINES, type Header, RowReader } from "./rows.js";
import type { Source } from "./source.js";

export const TABLE_NAME = /\.[ct]sv$/i;

const LINE_ENDING = /\r\n?|\n/;

/** What the reader of one kind of table makes of a header's cells. */
export interface Columns {
  /** For each cell, the field that it may hold. */
  fieldsOf(cells: string[]): (string | undefined)[];
  /** How much these cells look like a header. From `SURE_HEADER` up, a file is such a table whatever its name. */
  scoreOf(cells: string[]): number;
  /** Said when no line looks like one. */
  noHeader: string;
  /** Whether a field's cells show which decimal mark the table uses. */
  isNumeric(field: string): boolean;
  /** Whether a line with too few or too many cells is no row, and may be passed over. */
  isAside?(text: string, line: number): boolean;
}

export const SURE_HEADER = 2;

export interface Table {
  /** Each header, as a row of blanks. There are several where exports were joined. */
  headers: Source[];
  /** Each maps its header's cells to its own. */
  rows: Source[];
}

/** By its name or, where that does not tell, by its header. */
export function isTable(file: TextFile, columns: Columns): boolean {
  if (TABLE_NAME.test(file.path)) return true;
  return !DOCUMENT_NAME.test(file.path) && !/^\s*[{[]/.test(unfenced(file).text) && hasHeader(file, columns);
}

export function hasHeader({ text }: TextFile, columns: Columns): boolean {
  const { cells = [] } = findHeader(text.split(LINE_ENDING, HEADER_SEARCH_LINES), columns.scoreOf) ?? {};
  return cells.length > 1 && columns.scoreOf(cells) >= SURE_HEADER;
}

export function parseTable(file: TextFile, columns: Columns): Table {
  limitSize(file.path, file.text.length, LIMITS.textBytes, "a table");
  const { path, text } = unfenced(file);
  if (text.trim() === "") refuse(path, undefined, "this file is empty.");
  const lines = text.split(LINE_ENDING);
  const first = findHeader(lines, columns.scoreOf) ?? refuse(path, 1, columns.noHeader);
  const table: Table = { headers: [], rows: [] };
  const numbers: string[] = [];
  let [keys, numeric]: [string[], number[]] = [[], []];
  const sourceOf = (cells: string[], line: number): Source => ({
    file: path,
    value: Object.fromEntries(keys.flatMap((key, at) => (key === "" ? [] : [[key, cells[at] ?? ""]]))),
    lineOf: () => line,
  });
  const header = ({ cells, line }: Header): void => {
    const fields = columns.fieldsOf(cells);
    const folded = cells.map(foldKey);
    const twice = folded.find((cell, at) => fields[at] !== undefined && folded.indexOf(cell) !== at);
    if (twice) refuse(path, line, `the column ${quote(cells[folded.indexOf(twice)] as string)} is given twice.`);
    keys = cells;
    numeric = fields.flatMap((field, at) => (field !== undefined && columns.isNumeric(field) ? at : []));
    table.headers.push(sourceOf([], line));
  };
  header(first);
  const reader = new RowReader(first, [], {
    header,
    row(cells, line) {
      for (const at of numeric) numbers.push(cells[at] ?? "");
      table.rows.push(sourceOf(cells, line));
    },
    badRow: (line, cause) => void (columns.isAside?.(lines[line - 1] ?? "", line) || refuse(path, line, cause)),
  });
  reader.readAbove(lines);
  reader.read(lines.slice(first.line), true);
  if (table.rows.length === 0) refuse(path, first.line, "there is no row under this header.");
  const decimalMark = decimalMarkOf(numbers) ?? (first.delimiter === "," ? "." : undefined);
  for (const row of table.rows) row.decimalMark = decimalMark;
  return table;
}
