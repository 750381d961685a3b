import { defaults } from "../../scenario/defaults.js";
import type { Step, Value } from "../../scenario/types.js";
import type { Declared } from "../declared/fields.js";
import { Names } from "../declared/names.js";
import { Unreadable, type ValueReader, valueReader } from "../declared/value.js";
import { foldKey } from "../schema/near-keys.js";
import { describeValue, quote } from "../wording.js";
import { type Columns, isBlank, rootsOf } from "./columns.js";
import type { Entry, Rival } from "./entry.js";
import { agentReader } from "./logged-agent.js";
import { repeatedKeys } from "./repeated-keys.js";
import { AGENT, ID, idText, type LoggedRow, TIME, valuesOf } from "./row.js";

/** Our fields of a step that a log may hold, by the name that `--map` gives each. */
export const STEP_FIELDS: Record<string, keyof Step> = {
  tags: "required_capabilities",
  query: "query",
  preferred_agent: "preferred_agent",
  agent_pin: "agent_pin",
  max_energy: "max_energy",
  session: "session",
};

/** A span's `gen_ai.agent.name`, which is tried if the fleet lacks its `gen_ai.agent.id`. */
export const AGENT_NAME = "agent's name";

interface RowSetting {
  columns: Columns;
  declared: Declared;
  agentIds: string[];
  /** Each row is read as if it named nobody. */
  ignoresAgent: boolean;
  /** The names that a verdict hangs on. A bad value under another of ours is passed over, as a key may be so named by chance. */
  mattering: string[];
}

/** Gives undefined for a row with no agent, no tags and no declared field, such as a log's line about something else. */
export function loggedRowReader(setting: RowSetting): (entry: Entry) => LoggedRow | Unreadable | undefined {
  const { columns, declared, mattering, ignoresAgent } = setting;
  const indexOf = (name: string): number => columns.indexOf(name);
  const agents = new Names(setting.agentIds);
  const readAgent = agentReader(agents, setting.agentIds);
  const agentName = indexOf(AGENT_NAME);
  const ours = Object.entries(STEP_FIELDS)
    // A field of the user's that is named like one of ours may have any type.
    .filter(([name]) => name === "tags" || !Object.hasOwn(declared, name))
    .map(([name, key]) => ({
      name,
      key,
      index: indexOf(name),
      read: readerOfOurs(name, readAgent),
      matters: name === "tags" || mattering.includes(name),
    }));
  const theirs = Object.entries(declared).map(([key, listed]) => {
    const [withPoint, withEither] = [valueReader(listed, "."), valueReader(listed)];
    // JSON often leaves out an empty list, and that means what a blank cell does.
    return { key, index: indexOf(key), withPoint, withEither, absent: Array.isArray(withPoint("")) ? [] : null };
  });
  // Copying this and then filling it in is faster than adding each key to an empty object.
  const noAttributes = Object.fromEntries(theirs.map(({ key }) => [key, null]));
  const deciding = new Set(["agent", "tags", ...mattering, ...Object.keys(declared)].map(indexOf));
  /** Whether a verdict may hang on the value at this path, or on one inside it. */
  const decides = (path: string): boolean =>
    [...deciding].some((index) =>
      columns.wanted[index]?.paths.some((wanted) => rootsOf(wanted).some((root) => foldKey(root) === foldKey(path))),
    );
  const at = (index: number, { cause }: Unreadable): Unreadable =>
    new Unreadable(`${columns.sources[index]?.path}: ${cause}`);

  const readRow = (entry: Entry): LoggedRow | Unreadable | undefined => {
    const { file, line } = entry;
    const isTable = file.format === "table";
    // JSON leaves out what has no value. But a table with no such column, or a span that lost attributes, says nothing of it.
    const absentIsUnknown = isTable || entry.isPartial;
    const values = valuesOf(columns, entry);
    for (const { index, paths } of columns.clashes) {
      if (!deciding.has(index)) continue;
      const mend = `Say which to read, with --map ${columns.wanted[index]?.name}=${paths[0]}.`;
      return new Unreadable(`${paths.map(quote).join(" and ")} have different values. ${mend}`);
    }
    if (columns.broken !== undefined)
      return new Unreadable(`${quote(columns.broken)} holds JSON that is not valid. Was it cut short?`);
    for (const path of entry.text ? repeatedKeys(entry.text, columns.keysMet) : []) {
      if (decides(path)) return new Unreadable(`${quote(path)} is given twice, with different values. Log it once.`);
    }
    let chosen = values[AGENT];
    let isDecision = chosen !== undefined;
    if (absentIsUnknown && !isDecision && !ignoresAgent) return unlogged("agent", isTable);
    const byName = agentName < 0 ? undefined : values[agentName];
    if (typeof byName === "string" && !agents.find(idText(chosen)) && agents.find(byName)) chosen = byName;
    const agent = ignoresAgent || isBlank(chosen) || chosen === false ? null : readAgent(chosen);
    if (agent instanceof Unreadable) return at(AGENT, agent);

    const step = defaults.step(0) as Step & Record<string, unknown>;
    const id = idText(values[ID]);
    if (id !== "") step.id = id;
    for (const { name, key, index, read, matters } of ours) {
      const found = values[index];
      if (found === undefined && absentIsUnknown && matters && columns.sources[index]) return unlogged(name, isTable);
      if (isBlank(found)) continue;
      isDecision ||= key === "required_capabilities";
      const typed = read(found);
      if (typed instanceof Unreadable) {
        if (matters) return at(index, typed);
      } else if (typed !== null) step[key as string] = typed;
    }
    if (theirs.length > 0) {
      const attributes: Record<string, Value | undefined> = { ...noAttributes };
      for (const { key, index, withPoint, withEither, absent } of theirs) {
        const found = values[index];
        isDecision ||= found !== undefined;
        const read = file.decimalMark ? withPoint : withEither;
        const ifAbsent = absentIsUnknown ? undefined : absent;
        const typed = found === undefined ? ifAbsent : read(found === null && isTable ? "" : found);
        if (typed instanceof Unreadable) return at(index, typed);
        attributes[key] = typed;
      }
      step.attributes = attributes as Step["attributes"];
    }
    return isDecision ? { file, line, id, time: values[TIME], step, agent: agent as string | null } : undefined;
  };

  /** A rival is compared once it is read, since two services may write one value as `EU` and `eu`, or as `5` and `"5"`. */
  const contradicts = (entry: Entry, rival: Rival): boolean => {
    const [key, other] = rival;
    if (!decides(key)) return false;
    const otherwise = { ...entry, value: { ...entry.value, [key]: other } };
    return rival.length === 1 || meaningOf(readRow(otherwise)) !== meaningOf(readRow(entry));
  };
  return (entry) => {
    const key = entry.rivals?.find((rival) => contradicts(entry, rival))?.[0];
    const row = readRow(entry);
    if (key === undefined) return row;
    return new Unreadable(`this call's spans give ${quote(key)} twice, with different values. Record one value.`);
  };
}

/** The same text for rows that differ only in letter case, or in the order of a list. */
function meaningOf(row: LoggedRow | Unreadable | undefined): string {
  if (!row || row instanceof Unreadable) return "";
  const sorted = (_: string, part: unknown): unknown =>
    Array.isArray(part) ? part.map((item) => JSON.stringify(item).toLowerCase()).sort() : part;
  return JSON.stringify({ agent: row.agent, step: row.step }, sorted).toLowerCase();
}

function unlogged(name: string, isTable: boolean): Unreadable {
  return new Unreadable(
    isTable
      ? `its header has no column for ${name}, as the rest of the log has. Give both names, with --map "${name}=OLD|NEW".`
      : `this span dropped some attributes, and has no ${name}. Raise OTEL_ATTRIBUTE_COUNT_LIMIT.`,
  );
}

function readerOfOurs(name: string, readAgent: ValueReader): ValueReader {
  if (name === "max_energy") return valueReader([0], ".");
  // A prompt may be logged as a list of messages.
  if (name === "query") return (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  if (name === "preferred_agent") return (value) => (value === "None" ? null : readAgent(value));
  if (name === "session" || name === "agent_pin") {
    return (value) =>
      typeof value === "object" ? new Unreadable(`expected text, found ${describeValue(value)}.`) : String(value);
  }
  const read = valueReader([[""]]);
  return (value) => {
    if (Array.isArray(value) && value.every((tag) => typeof tag === "string")) return value;
    const tags = read(value);
    return Array.isArray(tags) && tags.includes(null) ? new Unreadable("one of the tags is null.") : tags;
  };
}
