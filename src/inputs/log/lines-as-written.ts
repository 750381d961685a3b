import { readText } from "../file.js";
import { readList } from "../schema/printed-list.js";
import { parseDocuments, refuseLaterVersion } from "../syntax/documents.js";
import type { Mapping } from "../syntax/source.js";
import { findAbsent } from "./absent.js";
import { Columns, SPAN_NAMES, wantedAs } from "./columns.js";
import { type Log, type LogOptions, openLog } from "./entries.js";
import type { Batches, Entry } from "./entry.js";

type Lines = Pick<Log, "unreadable" | "filter" | "inputs"> & { batches: Batches<unknown> | unknown[][] };

/** Each row of any log with all its own keys, and beside them the names that are mapped. */
export async function openLines(path: string, options: LogOptions = {}): Promise<Lines> {
  const { map = {}, where, signal } = options;
  const mapped = Object.keys(map);
  const wanted = [...new Set([...SPAN_NAMES, ...mapped])].map((name) => wantedAs(name, map));
  const log = openLog([path], wanted, options, true);
  // A plain YAML or JSON file, such as a summary of results, is read whole: each document is one row.
  if (mapped.length === 0 && where === undefined && /^[^*?{]*\.(ya?ml|json)$/i.test(path)) {
    const opened = await log.catch(() => undefined);
    if (opened?.first[0]?.file.format !== "traces") {
      await opened?.close();
      const file = readText(path);
      const batches = [parseDocuments(file).map(({ value }) => value)];
      return { batches, unreadable: { count: 0, first: [] }, inputs: () => [file.hash] };
    }
  }
  const { first, unreadable, filter, inputs } = await log;
  if (first[0]) refuseLaterVersion({ file: first[0].file.path, value: first[0].value, lineOf: () => 1 });
  const columns = new Columns(wanted);
  const [, entries] = await findAbsent(await log, columns, { required: mapped, needed: [] }, signal);
  const withNames = ({ file, value }: Entry): Mapping => {
    const values = columns.read(value);
    const line = { ...value };
    for (const [index, { name, isMapped }] of wanted.entries()) {
      if (isMapped || file.format === "traces") line[name] = values[index];
    }
    return file.format === "table" ? typedCells(line) : line;
  };
  async function* batches(): Batches<unknown> {
    for await (const some of entries) yield some.map(withNames);
  }
  return { batches: batches(), unreadable, filter, inputs };
}

/** A cell is text, but a number is one if nothing is lost by that, and `tags` is a list. */
function typedCells(line: Mapping): Mapping {
  for (const [name, cell] of Object.entries(line)) {
    if (name === "tags") line[name] = readList(String(cell ?? "")) ?? cell;
    else if (typeof cell === "string" && /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(cell)) line[name] = Number(cell);
  }
  return line;
}
