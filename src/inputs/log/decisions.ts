import type { Gap } from "../../result/run.js";
import type { Agent } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import type { Declared } from "../declared/fields.js";
import { Unreadable } from "../declared/value.js";
import { isMapping } from "../syntax/source.js";
import { quote, quoteSome, remark } from "../wording.js";
import type { Columns } from "./columns.js";
import type { Log } from "./entries.js";
import type { Entry, LogFile } from "./entry.js";
import { holdsTrace, TRACE_AMONG_ROWS } from "./format.js";
import { loggedRowReader } from "./logged-row.js";
import { type RenamedKey, RenamedKeys } from "./renamed-keys.js";
import { AGENT, type LoggedRow } from "./row.js";

/** Reads each entry as a row, and tells afterwards what it noticed on the way. */
export interface EntryReader<Row> {
  /** Undefined for an entry that is no row, or that it has noted as unreadable. */
  read(entry: Entry): Row | undefined;
  warnings(): string[];
  /** The signs that a part of the log was misread, so that finding no breach in it shows nothing. */
  gaps(): Gap[];
}

interface Setting {
  columns: Columns;
  declared: Declared;
  agents: Agent[];
  /** The names that rules read. */
  needed: string[];
  /** The other names that a verdict hangs on. */
  heeded: string[];
  ignoresAgent: boolean;
}

const MOST_RENAMED = 5;

/** For a log with one decision a row. */
export function decisionReader(log: Log, setting: Setting): EntryReader<LoggedRow> {
  const { columns, declared, agents, needed, heeded, ignoresAgent } = setting;
  const agentIds = agents.map(({ id }) => id);
  const mapped = columns.wanted.filter(({ isMapped }) => isMapped).map(({ name }) => name);
  const readRow = loggedRowReader({
    columns,
    declared,
    agentIds,
    ignoresAgent,
    mattering: [...mapped, ...needed, ...heeded],
  });
  const knownValues: Record<string, unknown[]> = {
    ...Object.fromEntries(Object.entries(declared).filter(([name]) => needed.includes(name))),
    ...(!ignoresAgent && { agent: agentIds }),
    tags: agents.flatMap(({ capabilities }) => capabilities),
  };
  const watched = Object.entries(knownValues).map(([name, values]) => ({
    name,
    index: columns.indexOf(name),
    values: values.flat().filter((value) => typeof value === "string"),
  }));
  const renamed = new RenamedKeys(columns, watched);
  /** For each file, whether any of its rows has the agent's key. */
  const hasAgent = new Map<LogFile, boolean>();
  let lastWithAgent: LogFile | undefined;
  let others = 0;

  const read = (entry: Entry): LoggedRow | undefined => {
    const { file } = entry;
    const row = readRow(entry);
    if (file !== lastWithAgent && !ignoresAgent) {
      if (columns.values[AGENT] !== undefined) lastWithAgent = file;
      hasAgent.set(file, hasAgent.get(file) || file === lastWithAgent);
    }
    if (row instanceof Unreadable) return void file.damage.note(entry.line, row.cause);
    if (!row && holdsTrace(entry.text)) return void file.damage.note(entry.line, TRACE_AMONG_ROWS);
    if (columns.unread.length > 0 && (row || renamed.looksLikeDecision())) renamed.note(entry);
    if (row) return row;
    const [batch] = [...columns.unread].find(([, value]) => Array.isArray(value) && isDecision(value[0])) ?? [];
    if (batch)
      file.damage.note(entry.line, `${quote(batch.path)} holds a list of decisions. Give each a line of its own.`);
    else others++;
    return undefined;
  };
  const isDecision = (item: unknown): boolean => {
    const values = isMapping(item) ? columns.read(item) : [];
    return values[AGENT] !== undefined && values[columns.indexOf("tags")] !== undefined;
  };
  const warnings = (): string[] => {
    const { format } = (log.first[0] as Entry | undefined)?.file ?? {};
    // A span has dozens of attributes that nobody means us to read.
    const unread = format === "traces" ? [] : columns.seenPaths("unread").filter((path) => !log.isFilteredOn(path));
    const skipped = `left out ${counted(others, "row")} with no agent, tags or field, as no decision.`;
    return [
      ...ignoring(log.name, format === "table" ? "columns" : "keys", unread),
      ...(others > 0 ? [remark(log.name, undefined, skipped)] : []),
    ];
  };
  const gapOf = ({ name, path, rows, first }: RenamedKey): Gap => {
    const usual = columns.sources[columns.indexOf(name)]?.path;
    const mapping = `${name}=${usual === undefined ? "" : `${usual}|`}${path}`;
    return {
      cause: `${quote(path)} seems to hold ${name} on ${counted(rows, "row")} with none, from ${first.file.path}:${first.line}`,
      mend: `If it does, add --map ${quote(mapping)}. If not, declare it as a field of the step, or leave those rows out with --where.`,
    };
  };
  const gaps = (): Gap[] => [
    ...[...hasAgent].flatMap(([{ path }, has]) => {
      const mend = 'Name its key too, as in --map "agent=agent|worker", or leave the file out.';
      return has ? [] : [{ cause: `no row of ${path} names an agent`, mend }];
    }),
    ...renamed.found().slice(0, MOST_RENAMED).map(gapOf),
  ];
  return { read, warnings, gaps };
}

export function ignoring(name: string, noun: string, keys: string[]): string[] {
  return keys.length > 0 ? [remark(name, undefined, `these ${noun} are ignored: ${quoteSome(keys)}.`)] : [];
}
