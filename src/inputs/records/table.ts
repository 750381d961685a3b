import { declaredType } from "../../contract/cel/fields.js";
import type { Declared } from "../declared/fields.js";
import type { TextFile } from "../file.js";
import { foldKey } from "../schema/near-keys.js";
import type { Mapping, Source } from "../syntax/source.js";
import { type Columns, parseTable, SURE_HEADER } from "../syntax/table.js";
import { quote, quoteSome } from "../wording.js";
import { askForMap, NO_KEY } from "./key-map.js";
import { DECLARED, type RecordReader } from "./record-reader.js";

/** The columns of a table whose rows `reader` reads. It must have the `required` fields. */
export function columnsOf(
  reader: RecordReader,
  required: string[],
  declared: Declared,
  numeric: string[] = [],
): Columns {
  const wordFor = (field: string): string => reader.vocabulary.words[field]?.[0] ?? field;
  const flags = required.map((field) => reader.flagFor(field, "COLUMN")).join(" ");
  return {
    fieldsOf(cells) {
      const found = [...reader.layoutAmong(cells).candidates];
      return cells.map((cell) => found.find(([, ranks]) => ranks.flat().some(({ path }) => path[0] === cell))?.[0]);
    },
    scoreOf(cells) {
      const candidates = reader.layoutAmong(cells).candidates;
      // Any table may have a column called `name` or `tags`, so another word for a field counts half as much as ours.
      const scores = required.map((field) => {
        const { path, pair } = candidates.get(field)?.[0]?.[0] ?? {};
        return path ? (pair || foldKey(String(path[0])) === foldKey(wordFor(field)) ? SURE_HEADER : 1) : 0;
      });
      const score = scores.reduce((sum: number, part) => sum + part, 0);
      // Of two lines that tie, the one with more cells is the header, and the other a title.
      return score && score + 1 - 1 / cells.length;
    },
    noHeader: `no header row has the columns ${quoteSome(required.map(wordFor))}. If they have other names, give ${flags}.`,
    isNumeric: (field) =>
      numeric.includes(field) ||
      (field.startsWith(DECLARED) && declaredType(declared[field.slice(DECLARED.length)] ?? []).kind === "number"),
  };
}

/** The rows of a table, once each header is seen to have the `required` fields and no mistyped column. */
export function rowsOf(file: TextFile, reader: RecordReader, required: string[], columns: Columns): Source[] {
  const { headers, rows } = parseTable(file, columns);
  for (const header of headers) {
    const places = reader.placesIn(header);
    const missing = required.find((field) => !places.has(field) && !reader.pairOf(field)?.paths.includes(NO_KEY));
    if (missing === undefined) continue;
    const cause = `there is no ${quote(reader.vocabulary.words[missing]?.[0] ?? missing)} column.`;
    const cells = quoteSome(Object.keys(header.value as Mapping));
    askForMap(
      header,
      undefined,
      `${cause} The header has ${cells}. Say which it is, with ${reader.flagFor(missing, "COLUMN")}.`,
    );
  }
  return rows;
}
