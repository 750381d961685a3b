import type { LogSummary } from "../result/log.js";
import type { InputHash } from "../result/provenance.js";
import type { Agent } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { type Fields, NO_FIELDS, withFleet } from "./declared/fields.js";
import { findAbsent } from "./log/absent.js";
import { Columns, SPAN_NAMES, wantedAs } from "./log/columns.js";
import { decisionReader, type EntryReader, ignoring } from "./log/decisions.js";
import { type Log, type LogOptions, openLog, refuseEmpty } from "./log/entries.js";
import type { Batches, Entry } from "./log/entry.js";
import { AGENT_NAME, STEP_FIELDS } from "./log/logged-row.js";
import type { LogMap } from "./log/map.js";
import { areRecordedRows, readRecorded } from "./log/recorded-row.js";
import { AGENT, ID, idText, type LoggedRow, type RecordedRow, TIME, valuesOf } from "./log/row.js";
import { mapForLog } from "./records/map-for-log.js";
import { typoOf } from "./schema/near-keys.js";
import { refuseLaterVersion } from "./syntax/documents.js";
import { quote } from "./wording.js";

export interface RecordingOptions extends LogOptions {
  /** The fields of a step that rules read. It matters whether the log has them at all. */
  needed?: string[];
  /** Those that bear on a verdict where a row has them, and that a log may well lack. */
  heeded?: string[];
  /** Only the steps are wanted, so the log need not say who got them. */
  ignoresAgent?: boolean;
  /** The fleet. It is asked for only of a log with one decision a row, since our own rows hold their agents. */
  agents?(): Agent[];
}

interface Rows<Kind, Row> {
  kind: Kind;
  batches: Batches<Row>;
  /** These three are complete once the batches are read. */
  summary(): Pick<LogSummary, "unreadable" | "filter" | "gaps"> & { files: string[] };
  warnings(): string[];
  inputs(): InputHash[];
}

/** Our own format, with a scenario on each line, or any log with a decision on each. `lacks` is a part of `needed`. */
export type Recording = Rows<"scenarios", RecordedRow> | (Rows<"decisions", LoggedRow> & { lacks: string[] });

const MOST_KEYS_NAMED = 100;

/**
 * Streams the rows of files, folders, globs or standard input, so that memory does not grow with them.
 * A row that cannot be read is noted, and left out.
 */
export async function openRecording(paths: string | string[], options: RecordingOptions = {}): Promise<Recording> {
  const { fields = NO_FIELDS, needed = [], heeded = [], ignoresAgent = false, signal } = options;
  const map = mapForLog(options.map, fields);
  const names = [...new Set([...SPAN_NAMES, ...Object.keys(STEP_FIELDS), ...Object.keys(fields.step)])];
  refuseUnknownNames(map, names);
  const wanted = names.map((name) => wantedAs(name, map));
  if (!("agent" in map)) wanted.push({ name: AGENT_NAME, paths: ["gen_ai.agent.name"], isMapped: false });
  const log = await openLog([paths].flat(), wanted, { ...options, map });
  const columns = new Columns(wanted);
  const isOurs = areRecordedRows(log.first, ({ value }) => columns.read(value)[AGENT] !== undefined);
  const rows = <Row>(entries: Batches<Entry>, reader: EntryReader<Row>): Omit<Rows<never, Row>, "kind"> => {
    const { files, unreadable, filter, inputs } = log;
    const summary = (): ReturnType<Recording["summary"]> => ({ files, unreadable, filter, gaps: reader.gaps() });
    const warnings = (): string[] => [...ignoring(log.name, "hidden files", log.hidden), ...reader.warnings()];
    return { summary, inputs, warnings, batches: readEach(log, entries, reader) };
  };

  if (isOurs) {
    // A project's mapping that names `agent` is for its other logs, so this one need not have what it names.
    const required = "agent" in map ? [] : Object.keys(map);
    const [, entries] = await findAbsent(log, columns, { required, needed: [] }, signal);
    return { kind: "scenarios", ...rows(entries, scenarioReader(log, columns, fields)) };
  }
  if (log.first[0] && !("agent" in map)) refuseLaterVersionOf(log.first[0]);
  const nameOf = (field: string): string =>
    names.includes(field) ? field : (names.find((name) => STEP_FIELDS[name] === field) ?? field);
  const read = needed.map(nameOf).filter((name) => names.includes(name));
  // A row that need not name an agent must still ask for something.
  const essential = ignoresAgent ? (read.length > 0 ? [] : ["tags"]) : ["agent"];
  const required = [...Object.keys(map), ...essential];
  // Among several files, one that has no tags is a mistake only if another has them, and that one may come later.
  const sought = { required, needed: log.files.length > 1 ? [...read, "tags"] : read };
  const [absent, entries] = await findAbsent(log, columns, sought, signal);
  const lacks = needed.filter((field) => !names.includes(nameOf(field)) || absent.includes(nameOf(field)));
  const agents = options.agents?.() ?? [];
  const reader = decisionReader(log, {
    columns,
    declared: withFleet(fields, agents).step,
    agents,
    needed: read,
    heeded,
    ignoresAgent,
  });
  return { kind: "decisions", lacks, ...rows(entries, reader) };
}

function scenarioReader(log: Log, columns: Columns, fields: Fields): EntryReader<RecordedRow> {
  const ignored = new Set<string>();
  const ignore = (key: string): unknown => ignored.size < MOST_KEYS_NAMED && ignored.add(key);
  const read = (entry: Entry): RecordedRow | undefined => {
    const { file, line } = entry;
    refuseLaterVersionOf(entry);
    const values = valuesOf(columns, entry);
    try {
      return { file, line, id: idText(values[ID]), time: values[TIME], ...readRecorded(entry, fields, ignore) };
    } catch (error) {
      return void file.damage.caught(line, error);
    }
  };
  return { read, warnings: () => ignoring(log.name, "keys", [...ignored]), gaps: () => [] };
}

async function* readEach<Row>(log: Log, batches: Batches<Entry>, { read }: EntryReader<Row>): Batches<Row> {
  let count = 0;
  for await (const entries of batches) {
    const rows: Row[] = [];
    for (const entry of entries) {
      const row = read(entry);
      if (row) rows.push(row);
    }
    count += rows.length;
    yield rows;
  }
  if (count === 0 && log.first.length > 0 && !log.filter?.left_out) refuseEmpty(log.name, log.unreadable);
}

function refuseLaterVersionOf({ file, line, value }: Entry): void {
  refuseLaterVersion({ file: file.path, value, lineOf: () => line });
}

function refuseUnknownNames(map: LogMap, names: string[]): void {
  const unknown = Object.keys(map).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const meant = typoOf(unknown, names);
  const advice = meant ? `Did you mean ${quote(meant)}?` : "Our name comes first, and the log's after the equals sign.";
  throw new UsageError(
    `${quote(unknown)} cannot be mapped. ${advice} These can: ${names.join(", ")}, and any step field that the contract declares.`,
  );
}
