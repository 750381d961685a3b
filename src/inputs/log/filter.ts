import { compile } from "../../contract/cel/compile.js";
import { parse } from "../../contract/cel/library.js";
import { CelError, condition, type Frame, type Scope } from "../../contract/cel/program.js";
import { timestamp } from "../../contract/cel/time.js";
import { ANY } from "../../contract/cel/types.js";
import { own } from "../../scenario/records.js";
import type { Value } from "../../scenario/types.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Fields } from "../declared/fields.js";
import { Unreadable, valueReader } from "../declared/value.js";
import type { Mapping } from "../syntax/source.js";
import { quote, quoteSome, refuse } from "../wording.js";
import { Columns, type Wanted, wantedAs } from "./columns.js";
import type { Batches, Entry } from "./entry.js";
import { type Mention, mentionsIn } from "./filter-mentions.js";
import type { LogMap } from "./map.js";
import { readTime } from "./time.js";

export interface FilterOptions {
  map?: LogMap;
  fields?: Fields;
}

interface Filter {
  wanted: Wanted[];
  summary: { where: string; left_out: number };
  apply(batches: Batches<Entry>, logName: string): Batches<Entry>;
}

/**
 * A row filter in CEL. A name in it is one of ours, such as `agent`, or else a path in the log. `row.` starts a path in the log
 * whatever its name. Each value is read like those that it is compared with, so `status == 200` is true of the cell `200`,
 * and `env == "prod"` of `PROD`.
 */
export function compileFilter(where: string, { map = {}, fields }: FilterOptions): Filter {
  const { mentions, names, test } = compiled(where);
  const wanted = mentions.map(({ keys }): Wanted => {
    const path = keys.slice(keys.length > 1 && ["row", "step"].includes(keys[0] as string) ? 1 : 0).join(".");
    return keys[0] === "row" ? { name: "", paths: [path], isMapped: true } : wantedAs(path, map);
  });
  const readers = mentions.map(({ comparedWith }, index) => {
    const { name } = wanted[index] as Wanted;
    if (name === "time") return timeReader(comparedWith);
    const declared = name === "tags" ? [[""]] : own(fields?.step ?? {}, name);
    const listed = comparedWith.length > 0 ? comparedWith : declared;
    if (!listed) return (value: unknown) => value ?? null;
    const read = valueReader(listed, ".");
    return (value: unknown) => {
      const typed = read(value ?? "");
      return typed instanceof Unreadable ? value : typed;
    };
  });
  // The variables are nested objects that are built once. Each row overwrites the values at their ends.
  const variables: Mapping = Object.create(null);
  const inside = (holder: Mapping, key: string): Mapping => {
    holder[key] ??= Object.create(null);
    return holder[key] as Mapping;
  };
  const holders = mentions.map(({ keys }) => keys.slice(0, -1).reduce(inside, variables));
  const columns = new Columns(wanted);
  const unseen = new Set(wanted.keys());
  const summary = { where, left_out: 0 };
  const frame = { variables: [], operations: 0 } as unknown as Frame;

  const keeps = ({ file, line, value }: Entry): boolean => {
    for (const [index, found] of columns.read(value).entries()) {
      if (found !== undefined) unseen.delete(index);
      (holders[index] as Mapping)[mentions[index]?.keys.at(-1) as string] = readers[index]?.(found);
    }
    frame.variables = names.map((name) => variables[name]);
    frame.operations = 0;
    try {
      if (test(frame)) return true;
      summary.left_out++;
    } catch (error) {
      file.damage.note(line, `the filter cannot be evaluated for this row: ${(error as CelError).message}.`);
    }
    return false;
  };
  async function* apply(batches: Batches<Entry>, logName: string): Batches<Entry> {
    for await (const entries of batches) yield entries.filter(keeps);
    // With a mistyped name, `evnt != "end"` would keep every row.
    const [absent] = [...unseen].map((index) => quote(mentions[index]?.keys.join(".") ?? ""));
    const advice = `If that is text, put it in quotes. The log has ${quoteSome(columns.seenPaths("all"))}.`;
    if (absent) refuse(logName, undefined, `the filter reads ${absent}, which no row has. ${advice}`);
  }
  return { wanted, summary, apply };
}

function timeReader(comparedWith: Value[]): (value: unknown) => unknown {
  if (comparedWith.length > 0) {
    throw new UsageError(
      'In a filter, `time` is a timestamp. Write it as in time >= timestamp("2026-03-01T00:00:00Z").',
    );
  }
  return (value) => {
    const time = readTime(value);
    return time === undefined ? null : timestamp(BigInt(time) * 1_000_000n);
  };
}

function compiled(where: string): { mentions: Mention[]; names: string[]; test(frame: Frame): unknown } {
  try {
    const tree = parse(where);
    const mentions = mentionsIn(tree);
    const names = [...new Set(mentions.map(({ keys }) => keys[0] as string))];
    const variables = names.map((name) => ({ name, type: ANY }));
    const scope = { compile, variables, fields: () => undefined, readings: new Map(), constants: new Set() };
    return { mentions, names, test: condition(tree, scope as unknown as Scope).run };
  } catch (error) {
    if (!(error instanceof CelError)) throw error;
    throw new UsageError(`The filter ${quote(where)} cannot be used: ${error.message}.`);
  }
}
