import type { z } from "zod";
import { declaredType } from "../contract/cel/fields.js";
import { itemOf, type Type } from "../contract/cel/types.js";
import type { Contract } from "../contract/contract.js";
import { own } from "../scenario/records.js";
import type { Attributes, Value } from "../scenario/types.js";
import { Unreadable, type ValueReader, valueReader } from "./declared/value.js";
import { foldKey } from "./schema/near-keys.js";
import { entriesOf, fromRoot, inside, isMapping, type Mapping, refuseAt, type Source } from "./syntax/source.js";
import type { Columns } from "./syntax/table.js";

export type Fields = Contract["fields"];

/** The fields that a contract declares for agents, or for steps, each with its listed values. */
export type Declared = Fields["agent"];

export const NO_FIELDS: Fields = { agent: {}, step: {} };

/** The declared fields among a map's keys, in any letter case and with any separators, typed like the listed values. */
export function attributesIn(source: Source, declared: Declared): Attributes {
  const found = keysOf(source, declared);
  return Object.fromEntries(found.map(([name, key]) => [name, typedValue(inside(source, key), declared[name] ?? [])]));
}

/** What another tool's format gave, with the declared fields among its keys. */
export function withAttributes<T extends { attributes?: Attributes }>(item: T, source: Source, declared: Declared): T {
  const attributes = {
    ...attributesIn(source, declared),
    ...attributesIn(inside(source, "attributes"), declared),
    ...item.attributes,
  };
  return Object.keys(attributes).length > 0 ? { ...item, attributes } : item;
}

/**
 * An agent or a step with its declared fields moved into `attributes`. A key that `shape` knows stays too, if its value
 * suits it: a field of the user's may be named like one of ours.
 */
export function withOwnFields(source: Source, declared: Declared, shape: Record<string, z.ZodType>): Source {
  const keys = keysOf(source, declared).map(([, key]) => key);
  if (keys.length === 0) return source;
  const attributes = attributesIn(source, declared);
  const { attributes: written = {}, ...rest } = source.value as Mapping;
  const suits = (key: string): boolean =>
    [rest[key], attributes[key]].some((value) => value !== undefined && own(shape, key)?.safeParse(value).success);
  const kept = Object.entries(rest).filter(([key]) => !keys.includes(key) || suits(key));
  const merged = isMapping(written) ? { ...attributes, ...written } : (written ?? attributes);
  return { ...source, value: { ...Object.fromEntries(kept), attributes: merged } };
}

/** The same for each entry of a list. */
export function allWithOwnFields(list: Source, declared: Declared, shape: Record<string, z.ZodType>): Source {
  if (!Array.isArray(list.value) || Object.keys(declared).length === 0) return list;
  return { ...list, value: entriesOf(list).map((entry) => withOwnFields(entry, declared, shape).value) };
}

/** A table's columns, with one for each declared field. */
export function withOwnColumns(columns: Columns, declared: Declared): Columns {
  const named = (kind: Type["kind"]): string[] =>
    Object.keys(declared).filter((name) => declaredType(declared[name] ?? []).kind === kind);
  return {
    ...columns,
    optional: [...columns.optional, ...Object.keys(declared)],
    numeric: [...(columns.numeric ?? []), ...named("number")],
    keptBlank: [...(columns.keptBlank ?? []), ...named("list")],
    declared,
  };
}

function keysOf({ value }: Source, declared: Declared): [name: string, key: string][] {
  if (!isMapping(value)) return [];
  const names = Object.keys(declared).filter((name) => name !== "attributes");
  return names.flatMap((name): [string, string][] => {
    const isSpelling = (key: string): boolean => !names.includes(key) && foldKey(key) === foldKey(name);
    const key = Object.hasOwn(value, name) ? name : Object.keys(value).find(isSpelling);
    return key === undefined ? [] : [[name, key]];
  });
}

const readers = new WeakMap<readonly Value[], Partial<Record<string, ValueReader>>>();

/** What `valueReader` reads, for a value in a file. One that it cannot read is refused with its line. */
export function typedValue(source: Source, listed: readonly Value[]): Value {
  const byMark = readers.get(listed) ?? {};
  readers.set(listed, byMark);
  const mark = source.decimalMark ?? "";
  byMark[mark] ??= valueReader(listed, source.decimalMark);
  const read = byMark[mark](source.spelling ? asSpelt(source, declaredType(listed)) : source.value);
  return read instanceof Unreadable ? refuseAt(source, [], read.cause) : read;
}

/** YAML takes `007` for the number 7, though the field holds text. */
function asSpelt(source: Source, type: Type): unknown {
  const { value } = source;
  const item = type.kind === "list" ? itemOf(type) : type;
  if (Array.isArray(value)) return entriesOf(source).map((entry) => asSpelt(entry, item));
  const isMisread = item.kind === "string" && (typeof value === "number" || typeof value === "boolean");
  return (isMisread && source.spelling?.(fromRoot(source, []))) || value;
}
