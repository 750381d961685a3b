import { foldKey } from "../schema/near-keys.js";
import { isNull } from "../syntax/cells.js";
import { findHeader, type Header, RowReader } from "../syntax/rows.js";
import type { Mapping } from "../syntax/source.js";
import { quote, refuse } from "../wording.js";
import type { Batches, Entry, LogFile } from "./entry.js";
import { linesOf } from "./lines.js";

const MOST_LINES_IN_A_ROW = 1000;

/** The first of the lines that name the most wanted columns, or else that have the most cells. */
export function tableHeader(lines: string[], wanted: string[]): Header | undefined {
  const folded = new Set(wanted.map(foldKey));
  return findHeader(lines, (cells) => {
    const known = new Set(cells.map(foldKey).filter((cell) => folded.has(cell))).size;
    return known > 0 ? 1e6 + known : cells.filter(Boolean).length - 1;
  });
}

/** Each row maps the header's cells to its own. */
export async function* tableRows(file: LogFile, ending: string, header: Header, wanted: string[]): Batches<Entry> {
  let names = columnNames(file.path, header, wanted);
  const entries: Entry[] = [];
  let [lastLine, lastShortLine] = [0, -1];
  let isFenced = false;
  const reader = new RowReader(
    header,
    wanted,
    {
      row(cells, line) {
        const value: Mapping = {};
        for (let at = 0; at < names.length; at++) {
          const cell = cells[at] as string;
          value[names[at] as string] = isNull(cell) ? null : cell;
        }
        entries.push({ file, line, value });
      },
      header(next) {
        names = columnNames(file.path, next, wanted);
      },
      badRow(line, cause, endsEarly) {
        if (endsEarly) lastShortLine = line;
        file.damage.note(line, cause);
      },
    },
    MOST_LINES_IN_A_ROW,
  );
  for await (const { first, texts } of linesOf(file, ending)) {
    isFenced ||= first < header.line && texts.slice(0, header.line - first).some((text) => text.startsWith("```"));
    if (first === 1) reader.readAbove(texts);
    const lines = texts.slice(Math.max(0, header.line + 1 - first));
    // If a Markdown fence opens above the header, the one that closes it is no row.
    reader.read(isFenced ? lines.map((text) => (text.trim() === "```" ? "" : text)) : lines, false);
    lastLine = first + texts.length - 1;
    yield entries.splice(0);
  }
  reader.read([], true);
  yield entries;
  // A file that ends in a line ending has a blank last line, so a short row before that was not cut off.
  if (lastShortLine === lastLine) file.damage.endsCutOff();
}

function columnNames(path: string, { line, cells }: Header, wanted: string[]): string[] {
  const isWanted = (cell: string): boolean => wanted.some((name) => foldKey(name) === foldKey(cell));
  const twice = cells.find((cell, at) => cells.indexOf(cell) !== at && isWanted(cell));
  if (twice) refuse(path, line, `the column ${quote(twice)} is given twice.`);
  return cells;
}
