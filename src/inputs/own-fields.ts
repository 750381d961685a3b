import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import { declaredType } from "../contract/cel/fields.js";
import { itemOf, type Type } from "../contract/cel/types.js";
import { own } from "../scenario/records.js";
import type { Attributes, Value } from "../scenario/types.js";
import type { Declared } from "./declared/fields.js";
import { Names } from "./declared/names.js";
import { Unreadable, type ValueReader, valueReader } from "./declared/value.js";
import { entriesOf, fromRoot, inside, isMapping, type Mapping, refuseAt, type Source } from "./syntax/source.js";
import { quote } from "./wording.js";

/** The declared fields among a map's keys, in any letter case and with any separators, each read as its field's values are. */
export function attributesIn(source: Source, declared: Declared): Attributes {
  const found = new Map<string, Value>();
  for (const key of isMapping(source.value) ? Object.keys(source.value) : []) {
    const name = namesOf(declared).find(key);
    if (name === undefined) continue;
    const value = typedValue(inside(source, key), declared[name] ?? []);
    if (found.has(name)) refuseIfDifferent(source, key, name, [found.get(name), value]);
    found.set(name, value);
  }
  return Object.fromEntries(found);
}

/** An `attributes` map with its declared fields read. Its other entries stay as they are. */
export function readAttributes(source: Source, declared: Declared): Attributes {
  const attributes = attributesIn(source, declared);
  const names = namesOf(declared);
  const others = Object.entries(source.value as Attributes).filter(([key]) => names.find(key) === undefined);
  for (const [key] of others) {
    const meant = names.near(key);
    if (meant === undefined || Object.hasOwn(attributes, meant)) continue;
    refuseAt(source, [], `unknown key ${quote(key)}. Did you mean the contract's ${quote(meant)}?`, [key]);
  }
  return { ...attributes, ...Object.fromEntries(others) };
}

export function refuseIfDifferent(source: Source, key: PropertyKey, name: string, [first, second]: unknown[]): void {
  if (isDeepStrictEqual(first, second)) return;
  refuseAt(source, [], `${quote(name)} is given twice, with different values.`, [key]);
}

/**
 * An agent or a step of our own format, with its declared fields read into `attributes`. A key that `shape` knows stays too,
 * if its value suits it: a field of the user's may be named like one of ours.
 */
export function withOwnFields(source: Source, declared: Declared, shape: Record<string, z.ZodType>): Source {
  if (!isMapping(source.value) || Object.keys(declared).length === 0) return source;
  const { attributes: written, ...rest } = source.value;
  // The schema says what is wrong with it.
  if (written !== undefined && written !== null && !isMapping(written)) return source;
  const nested = written ? readAttributes(inside(source, "attributes"), declared) : {};
  // Beside a field in `attributes`, a key that is also one of ours is ours alone.
  const isOnlyOurs = (key: string): boolean => Object.hasOwn(shape, key) && Object.hasOwn(nested, key);
  const keys = Object.keys(rest).filter((key) => namesOf(declared).find(key) !== undefined && !isOnlyOurs(key));
  if (keys.length === 0 && !written) return source;
  const flat = attributesIn({ ...source, value: Object.fromEntries(keys.map((key) => [key, rest[key]])) }, declared);
  for (const name of Object.keys(flat)) {
    if (Object.hasOwn(nested, name)) refuseIfDifferent(source, "attributes", name, [flat[name], nested[name]]);
  }
  const suits = (key: string): boolean =>
    [rest[key], flat[key]].some((value) => value !== undefined && own(shape, key)?.safeParse(value).success);
  const kept: Mapping = Object.fromEntries(Object.entries(rest).filter(([key]) => !keys.includes(key) || suits(key)));
  return { ...source, value: { ...kept, attributes: { ...flat, ...nested } } };
}

/** The same for each entry of a list. */
export function allWithOwnFields(list: Source, declared: Declared, shape: Record<string, z.ZodType>): Source {
  if (!Array.isArray(list.value) || Object.keys(declared).length === 0) return list;
  return { ...list, value: entriesOf(list).map((entry) => withOwnFields(entry, declared, shape).value) };
}

const names = new WeakMap<Declared, Names>();

function namesOf(declared: Declared): Names {
  const known = names.get(declared) ?? Names.ofKeys(Object.keys(declared).filter((name) => name !== "attributes"));
  names.set(declared, known);
  return known;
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
