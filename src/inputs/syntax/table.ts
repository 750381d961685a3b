import { own } from "../../scenario/records.js";
import { limitSize, type TextFile } from "../file.js";
import { LIMITS } from "../limits.js";
import { foldKey, typoOf } from "../schema/near-keys.js";
import { SHARED_KEYS } from "../schema/shared-keys.js";
import { decimalMarkOf } from "../schema/typed-text.js";
import { quote, quoteSome, refuse, remark } from "../wording.js";
import { isNull, isUnlistedNone } from "./cells.js";
import { DOCUMENT_NAME } from "./documents.js";
import { findHeader, HEADER_SEARCH_LINES, type Header, RowReader } from "./rows.js";
import type { Source } from "./source.js";

export const TABLE_NAME = /\.[ct]sv$/i;

const LINE_ENDING = /\r\n?|\n/;

export interface Columns {
  required: string[];
  optional: string[];
  /** The columns that show which decimal mark the table uses. */
  numeric?: string[];
  /** What a header may put before a name, as a flattened export does. */
  prefixes?: string[];
  /** The columns in which a blank cell says something, such as an empty list. */
  keptBlank?: string[];
  /** The columns in which a word for null is a blank, each with the values that the contract lists for it. */
  declared?: Record<string, readonly unknown[]>;
}

/** By its name or, where that does not tell, by a header with one of our columns. */
export function isTable({ path, text }: TextFile, columns: Columns): boolean {
  if (TABLE_NAME.test(path)) return true;
  return !DOCUMENT_NAME.test(path) && !/^\s*[{[]/.test(text) && (headerOf(text, columns)?.cells.length ?? 0) > 1;
}

export function hasHeader({ text }: TextFile, columns: Columns): boolean {
  return headerOf(text, columns) !== undefined;
}

/** A source for each row, which maps our columns to the cells that are not blank. */
export function parseTable({ path, text }: TextFile, columns: Columns, warnings: string[]): Source[] {
  limitSize(path, text.length, LIMITS.textBytes, "a table");
  if (text.trim() === "") refuse(path, undefined, "this file is empty.");
  const header = headerOf(text, columns);
  if (!header) refuse(path, 1, `no header row has the columns ${quoteSome(columns.required)}.`);
  let names = checkedNames(path, header, columns, warnings);
  const rows: { line: number; value: Record<string, string> }[] = [];
  const reader = new RowReader(header, [...columns.required, ...columns.optional], {
    row(cells, line) {
      const entries = names.flatMap((name, at) => {
        const cell = name && withoutNull(cells[at] ?? "", own(columns.declared ?? {}, name));
        return name && (cell || columns.keptBlank?.includes(name)) ? [[name, cell]] : [];
      });
      rows.push({ line, value: Object.fromEntries(entries) });
    },
    header(next) {
      names = checkedNames(path, next, columns, String(next.cells) === String(header.cells) ? [] : warnings);
    },
    badRow: (line, cause) => refuse(path, line, cause),
  });
  reader.read(text.split(LINE_ENDING).slice(header.line), true);
  if (rows.length === 0) refuse(path, header.line, "there is no row under this header.");
  const numbers = rows.flatMap(({ value }) => columns.numeric?.map((name) => value[name] ?? "") ?? []);
  const decimalMark = decimalMarkOf(numbers) ?? (header.delimiter === "," ? "." : undefined);
  return rows.map(({ line, value }) => ({ file: path, value, decimalMark, lineOf: () => line }));
}

function withoutNull(cell: string, listed: readonly unknown[] | undefined): string {
  return listed && !listed.includes(cell) && (isNull(cell) || isUnlistedNone(cell, listed)) ? "" : cell;
}

/** The first of the lines that name the most required columns. */
function headerOf(text: string, columns: Columns): Header | undefined {
  const namesOf = columnNamer(columns);
  return findHeader(text.split(LINE_ENDING, HEADER_SEARCH_LINES), (cells) => {
    const names = namesOf(cells);
    return columns.required.filter((name) => names.includes(name)).length;
  });
}

/** Gives, for each cell of a header, the column that it names, if it is one of ours. */
function columnNamer({ required, optional, prefixes = [] }: Columns): (cells: string[]) => (string | undefined)[] {
  const spellings = ["", ...prefixes].flatMap((prefix) =>
    [...required, ...optional].map((name) => [foldKey(prefix + name), name] as const),
  );
  // Reversed, so that of two columns with one spelling, the first wins.
  const bySpelling = new Map(spellings.reverse());
  return (cells) => cells.map((cell) => bySpelling.get(foldKey(cell)));
}

/** The columns that a header names. A missing, repeated or mistyped one is refused. */
function checkedNames(
  path: string,
  { line, cells }: Header,
  columns: Columns,
  warnings: string[],
): (string | undefined)[] {
  const names = columnNamer(columns)(cells);
  const fail = (cause: string): never => refuse(path, line, cause);
  const twice = names.find((name, at) => name !== undefined && names.indexOf(name) !== at);
  if (twice) fail(`the column ${quote(twice)} is given twice.`);
  const absent = [...columns.required, ...columns.optional].filter((name) => !names.includes(name));
  const others = cells.filter((cell, at) => cell !== "" && names[at] === undefined);
  for (const cell of others) {
    const meant = typoOf(
      cell,
      absent.filter((name) => !SHARED_KEYS.includes(name)),
    );
    if (meant) fail(`unknown column ${quote(cell)}. Did you mean ${quote(meant)}?`);
  }
  const missing = columns.required.find((name) => absent.includes(name));
  if (missing) fail(`there is no ${quote(missing)} column. The header has ${quoteSome(cells)}.`);
  if (others.length > 0) warnings.push(remark(path, line, `these columns are not read: ${quoteSome(others)}.`));
  return names;
}
