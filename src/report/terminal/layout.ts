import stringWidth from "string-width";
import { limit } from "../../wording/names.js";
import type { Fact, Table } from "../summary/table.js";
import { printable } from "../text.js";

const LONGEST = 400;

/** One printable line, cut short if it would fill the screen. The files hold the whole text. */
export function clipped(text: string): string {
  return printable(text.length > limit(LONGEST) ? `${text.slice(0, LONGEST).replace(/\p{Cs}$/u, "")}…` : text);
}

export function indented(lines: string[], depth = 2): string[] {
  return lines.map((line) => " ".repeat(depth) + line);
}

/** Labels in one column and their texts in the next. A label that repeats is printed once. */
export function factLines(facts: Fact[]): string[] {
  return columns(facts.map(([label, text], index) => [label === facts[index - 1]?.[0] ? "" : label, text]));
}

/** The head, then a line a row. */
export function tableLines({ head, rows, figures }: Table): string[] {
  return columns([head, ...rows], figures);
}

/** The library is slow to load, and most tables hold only ASCII and our own marks. */
function widthOf(text: string): number {
  return /^[ -~✓✗→…]*$/.test(text) ? text.length : stringWidth(text);
}

export function columns(rows: string[][], figures: number[] = []): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, at) => {
        const gap = " ".repeat(Math.max(0, (widths[at] ?? 0) - widthOf(cell)));
        return figures.includes(at) ? gap + cell : cell + gap;
      })
      .join("  ")
      .trimEnd(),
  );
}
