/** How databases and pandas export a null. `NA` is left out, since it may be North America. */
const NULLS = new Set(["", "NULL", "null", "\\N", "NaN", "nan", "<NA>"]);

export function isNull(cell: string): boolean {
  return cell.length < 5 && NULLS.has(cell);
}

/**
 * The cells of one row, trimmed. Undefined if a quoted cell is still open at the end of the text.
 * A quote inside a cell that does not start with one, as in `5" disk`, is text.
 */
export function cellsOf(text: string, delimiter: string): string[] | undefined {
  const cells: string[] = [];
  const endFrom = (at: number): number => {
    const found = text.indexOf(delimiter, at);
    return found < 0 ? text.length : found;
  };
  for (let start = 0; start <= text.length; ) {
    let end = endFrom(start);
    let cell = text.slice(start, end).trim();
    if (cell.startsWith('"')) {
      const open = text.indexOf('"', start);
      let close = text.indexOf('"', open + 1);
      while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      if (close < 0) return undefined;
      end = endFrom(close);
      const closesCell = text.slice(close + 1, end).trim() === "";
      // Text right after a quote on a later line means that this quote opens a cell of another row, and closes nothing.
      if (!closesCell && text.includes("\n", open)) return [];
      cell = (closesCell ? text.slice(open + 1, close).replaceAll('""', '"') : text.slice(open, end)).trim();
    }
    cells.push(cell);
    start = end + 1;
  }
  return cells;
}
