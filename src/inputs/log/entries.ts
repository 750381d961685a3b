import type { Unreadable } from "../../result/log.js";
import type { InputHash } from "../../result/provenance.js";
import { UsageError } from "../../scenario/usage-error.js";
import { expandPaths, STANDARD_INPUT } from "../expand-paths.js";
import { statFile } from "../file.js";
import { foldKey } from "../schema/near-keys.js";
import { refuse } from "../wording.js";
import { type Bytes, nameOfFile, openBytes, peek } from "./bytes.js";
import { SPAN_NAMES, type Wanted } from "./columns.js";
import { Damage } from "./damage.js";
import type { Batches, Entry, LogFile } from "./entry.js";
import { compileFilter, type FilterOptions } from "./filter.js";
import { type Format, formatOf } from "./format.js";
import { jsonLines } from "./json-lines.js";
import { jsonObjects } from "./json-objects.js";
import { firstRows } from "./read-ahead.js";
import { tableRows } from "./table.js";
import { nestedSpans } from "./traces/resources.js";
import { Traces } from "./traces/traces.js";

export interface LogOptions extends FilterOptions {
  /** A CEL expression. Rows for which it is false are counted, and left out. */
  where?: string;
  signal?: AbortSignal;
}

/** The files of a log, in any formats, as one stream of rows that nobody has made sense of yet. */
export interface Log {
  /** The log as a whole, in a message. */
  name: string;
  files: string[];
  /** The hidden files of its folders, which are not read. */
  hidden: string[];
  /** The first few rows, whether or not the filter keeps them. */
  first: Entry[];
  batches: Batches<Entry>;
  /** The rest is complete once the batches are read. */
  unreadable: Unreadable;
  filter?: { where: string; left_out: number };
  isFilteredOn(path: string): boolean;
  /** The names of the spans' attributes, including those that were not kept. */
  attributes: Set<string>;
  inputs(): InputHash[];
  /** For a reader that does not go on to the batches. */
  close(): Promise<unknown>;
}

const HEAD_BYTES = 2 ** 17;

/** `paths` are files, folders, globs or `-`. A span keeps only the `wanted` attributes, unless `whole` is set. */
export async function openLog(paths: string[], wanted: Wanted[], options: LogOptions, whole = false): Promise<Log> {
  const { where, map = {}, signal } = options;
  const filter = where === undefined ? undefined : compileFilter(where, options);
  const hidden: string[] = [];
  const files = expandPaths(paths, hidden);
  // A mistyped path is the command's fault, and is refused before anything is read.
  const named = new Set(paths);
  for (const path of files) if (path !== STANDARD_INPUT && named.has(path)) statFile(path);
  const name = paths.length > 1 ? `${paths[0]} and the other logs` : nameOfFile(paths[0] as string);
  const unreadable: Unreadable = { count: 0, first: [] };
  const hashes: (() => InputHash)[] = [];
  const all = [...wanted, ...(filter?.wanted ?? [])];
  const wantedPaths = all.flatMap((one) => one.paths);
  const ofAttributes = all.filter((one) => one.isMapped || !SPAN_NAMES.includes(one.name));
  const listed = Object.values(options.fields?.step ?? {}).flat(2);
  const traces = new Traces(whole ? undefined : ofAttributes.flatMap((one) => one.paths), listed);

  async function* entriesOf(given: string): Batches<Entry> {
    const damage = new Damage(nameOfFile(given), unreadable);
    let bytes: Bytes | undefined;
    try {
      bytes = openBytes(given, (cause) => damage.note(undefined, cause), signal);
      const [start, chunks] = await peek(bytes.chunks, HEAD_BYTES);
      hashes.push(bytes.hash);
      const format = formatOf(nameOfFile(given), start, wantedPaths, map.agent);
      const file: LogFile = { path: nameOfFile(given), format: format.kind, chunks, damage };
      if ((format.header?.delimiter ?? ",") === ",") file.decimalMark = ".";
      file.headerLine = format.header?.line;
      const rows = rowsOf(file, format, wantedPaths);
      yield* format.kind === "traces" ? traces.gather(rows) : rows;
    } catch (error) {
      // A file that is refused must not hide what its earlier rows and the other files show.
      damage.caught(undefined, error);
      await bytes?.chunks[Symbol.asyncIterator]().return?.();
    }
  }
  async function* entries(): AsyncGenerator<Entry[], void> {
    try {
      for (const given of files) yield* entriesOf(given);
      // These come last, since the two sides of one call may be in different files.
      yield* traces.calls();
    } finally {
      traces.close();
    }
  }
  const stream = entries();
  const [first, batches] = await firstRows(stream, signal);
  if (first.length === 0 && !signal?.aborted) {
    const noCall = 'no span in these traces has "gen_ai.operation.name" set to "invoke_agent".';
    refuseEmpty(name, unreadable, traces.hasSpans ? noCall : undefined);
  }
  return {
    name,
    files: files.map(nameOfFile),
    hidden,
    first,
    batches: filter?.apply(batches, name) ?? batches,
    unreadable,
    filter: filter?.summary,
    isFilteredOn: (path) => filter?.wanted.some(({ paths }) => paths.map(foldKey).includes(foldKey(path))) ?? false,
    attributes: traces.attributeNames,
    inputs: () => hashes.map((hash) => hash()),
    close: () => stream.return(),
  };
}

function rowsOf(file: LogFile, { layout, lineEnding, header }: Format, wanted: string[]): Batches<Entry> {
  if (header) return tableRows(file, lineEnding, header, wanted);
  if (layout === "nested") return nestedSpans(file);
  return layout === "lines" ? jsonLines(file, lineEnding) : jsonObjects(file, { wanted: (_, depth) => depth <= 1 });
}

/** For a log of which not one row could be read. The first line's cause is then the whole log's. */
export function refuseEmpty(name: string, { first: [damaged] }: Unreadable, cause = "this recording is empty."): never {
  if (damaged) throw new UsageError(damaged.message);
  return refuse(name, undefined, cause);
}
