// The one reader of CSV and its kin, for fleets, tasks and logs alike. It is not a library because a log needs two things
// that none gives: every row's line, and the rows after a quote that is never closed. They are also several times slower.
import { foldKey } from "../schema/near-keys.js";
import { quote } from "../wording.js";
import { cellsOf } from "./cells.js";

export interface Header {
  /** From 1. */
  line: number;
  text: string;
  delimiter: string;
  /** Without any blank cells at the end. */
  cells: string[];
}

/** What a `RowReader` tells of the lines under a header. */
export interface RowListener {
  row(cells: string[], line: number): void;
  /** A further header, as when two exports were joined. It applies to the rows after it. */
  header(header: Header): void;
  /** `endsEarly` if the row has too few cells or an open quote, as the last row of a file that was cut off has. */
  badRow(line: number, cause: string, endsEarly: boolean): void;
}

const DELIMITERS = [",", ";", "\t", "|"];
export const HEADER_SEARCH_LINES = 100;
const LONGEST_HEADER = 20_000;
/** What Markdown and the shells of databases print around the rows: `| --- | :-: |`, `+----+----+`, `(2 rows)`. */
const FRAME = /^(?:[-+|:,;\s]+|\(\d+ rows?(?: affected)?\)\s*|\d+ rows? in set\b.*\s?)$/;

/** The line and delimiter whose cells score highest, and above 0. Titles and notes may stand above a header. */
export function findHeader(lines: string[], scoreOf: (cells: string[]) => number, firstLine = 1): Header | undefined {
  let best: Header | undefined;
  let most = 0;
  for (const [index, text] of lines.slice(0, HEADER_SEARCH_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const all = cellsOf(text.slice(0, LONGEST_HEADER), delimiter) ?? [];
      const cells = all.slice(0, all.findLastIndex(Boolean) + 1);
      const score = scoreOf(cells);
      if (score > most) [best, most] = [{ line: firstLine + index, text, delimiter, cells }, score];
    }
  }
  return best;
}

/** Turns the lines under a header into rows. Give it the lines in order, as many at a time as suits. */
export class RowReader {
  /** Lines that are held back, since a quoted cell that starts in them may go on in the next that are given. */
  private waiting: string[] = [];
  private line: number;
  private readonly knownColumns: Set<string>;
  private readonly hasKnownColumn: RegExp;

  /** `columns` are other names that a further header may have. A quoted cell may span `mostLines` lines. */
  constructor(
    private header: Header,
    columns: string[],
    private readonly listener: RowListener,
    private readonly mostLines = Number.POSITIVE_INFINITY,
  ) {
    this.line = header.line + 1;
    const names = [...new Set([...header.cells.filter(Boolean), ...columns])];
    this.knownColumns = new Set(names.map(foldKey));
    const anyName = names.map((name) => name.slice(0, 100).replace(/[^\p{L}\d]+/gu, ".{0,3}")).join("|");
    this.hasKnownColumn = new RegExp(`(?:^\\s?|[,;\\t|] ?)"?(?:${anyName})"? ?(?:[,;\\t|\\r]|$)`, "i");
  }

  /**
   * Give it the file's first lines. Titles stand above a header, but so do rows, once `sort` has moved it down. A row is
   * known by its width, and by a value that the same column has below.
   */
  readAbove(lines: string[]): void {
    const { line, delimiter } = this.header;
    const rowOf = (text: string): string[] => {
      const cells = FRAME.test(text) ? undefined : cellsOf(text, delimiter);
      return cells && this.fits(cells) ? cells : [];
    };
    const above = lines.slice(0, line - 1).map(rowOf);
    const below = above.length > 0 ? lines.slice(line, line + HEADER_SEARCH_LINES).map(rowOf) : [];
    const isLikeBelow = (cell: string, at: number): boolean =>
      cell !== "" && cell !== this.header.cells[at] && below.some((cells) => cells[at] === cell);
    const first = above.findIndex((cells) => cells.some(isLikeBelow));
    for (const [at, cells] of above.entries())
      if (first >= 0 && at >= first && cells.length > 0) this.take(cells, at + 1);
  }

  read(lines: string[], areLast: boolean): void {
    const waiting = this.waiting.concat(lines);
    let at = 0;
    while (at < waiting.length) {
      const text = waiting[at] as string;
      const line = this.line + at;
      const cells = cellsOf(text, this.header.delimiter);
      if (cells) {
        if (!FRAME.test(text) && !this.tookHeader(text, line)) this.take(cells, line);
        at++;
        continue;
      }
      const [joined, span] = this.acrossLines(waiting, at);
      if (!joined && !areLast && at + span === waiting.length && span < this.mostLines) break;
      // A quote that is never closed pairs with one in a later row. That gives a row of the wrong width, or swallows whole rows.
      if (joined && this.fits(joined) && !this.areWholeRows(waiting.slice(at, at + span))) {
        this.take(joined, line);
        at += span;
      } else {
        const cause = "a double quote in this row is not closed. Inside a quoted cell, write it twice.";
        this.listener.badRow(line, cause, true);
        at++;
      }
    }
    this.waiting = waiting.slice(at);
    this.line += at;
  }

  private fits(cells: string[]): boolean {
    const width = this.header.cells.length;
    return cells.length === width || (cells.length > width && !cells.slice(width).some(Boolean));
  }

  private take(cells: string[], line: number): void {
    if (!cells.some(Boolean)) return;
    if (this.fits(cells)) {
      this.listener.row(cells, line);
      return;
    }
    const { delimiter, cells: columns } = this.header;
    const isShort = cells.length < columns.length;
    const sizes = `this row has ${cells.length} ${cells.length === 1 ? "cell" : "cells"}, and the header ${columns.length}.`;
    const advice = isShort
      ? "Is it a note, or was the file cut short?"
      : `Put a cell that holds ${quote(delimiter)} in double quotes.`;
    this.listener.badRow(line, `${sizes} ${advice}`, isShort);
  }

  /** A line is a header if it names most of the current columns, or if most of its cells are columns' names. */
  private tookHeader(text: string, line: number): boolean {
    if (!this.hasKnownColumn.test(text)) return false;
    const width = this.header.cells.length;
    const scoreOf = (cells: string[]): number => {
      const known = new Set(cells.map(foldKey).filter((cell) => this.knownColumns.has(cell))).size;
      return known >= Math.min(2, width) && known * 2 > Math.min(cells.length, width) ? known : 0;
    };
    // With one column there is no order to change, and any other text is a row.
    const header = width > 1 || text.trim() === this.header.text.trim() ? findHeader([text], scoreOf, line) : undefined;
    if (!header) return false;
    this.header = header;
    this.listener.header(header);
    return true;
  }

  /** The cells of the row that starts with an open quote at `start`, and how many lines it takes, or how many were tried. */
  private acrossLines(lines: string[], start: number): [cells: string[] | undefined, span: number] {
    const end = Math.min(lines.length, start + this.mostLines);
    for (let at = start + 1; at < end; at++) {
      if (!lines[at]?.replaceAll('""', "").includes('"')) continue;
      const text = lines.slice(start, at + 1).join("\n");
      const cells = cellsOf(text.replaceAll("\r\n", "\n"), this.header.delimiter);
      if (cells) return [cells, at + 1 - start];
    }
    return [undefined, end - start];
  }

  /** Whether the lines that a quoted cell spans are each a full row, which shows that two stray quotes have joined them. */
  private areWholeRows(lines: string[]): boolean {
    const { delimiter, text: headerText } = this.header;
    const width = cellsOf(headerText, delimiter)?.length;
    // Prose has a space after each comma, which a table has only if its header does.
    const spaced = `${delimiter} `;
    const isRow = (line: string): boolean => {
      const text = headerText.includes(spaced) ? line : line.replaceAll(spaced, " ");
      return (cellsOf(text, delimiter) ?? cellsOf(text.replace(/"(?=[^"]*$)/, ""), delimiter))?.length === width;
    };
    const written = lines.filter((line) => line.trim() !== "");
    return written.length > 1 && written.every(isRow);
  }
}
