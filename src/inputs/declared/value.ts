import { declaredType } from "../../contract/cel/fields.js";
import { NOUNS } from "../../contract/cel/types.js";
import type { Value } from "../../scenario/types.js";
import { readList, unclearList } from "../schema/printed-list.js";
import { isAmbiguous, readBoolean, readNumber } from "../schema/typed-text.js";
import { isNull } from "../syntax/cells.js";
import { isMapping } from "../syntax/source.js";
import { describeValue, quote } from "../wording.js";
import { didYouMean, Names, remember } from "./names.js";

/** Why a value cannot be read. It is returned and not thrown, since a log may have a million of them. */
export class Unreadable {
  constructor(readonly cause: string) {}
}

export type ValueReader = (value: unknown) => Value | Unreadable;

/** How people and loggers write that a field of text has no value. `NA` is left out, as it may be North America. */
const NO_TEXT = /^(?:n\/a|-|undefined|<nil>)$/i;

type Mark = "." | ",";

/**
 * The one reader of a declared field's values, wherever they come from. It gives each the type of the listed values, and
 * their spelling: with `[us, eu]` listed, `US` is `us`, and `apac` stays as it is. Make one for a field, and call it for
 * every value. Equal texts may give the same list, so do not change what it returns.
 */
export function valueReader(listed: readonly Value[], decimalMark?: Mark): ValueReader {
  const { kind } = declaredType(listed);
  const names = new Names(listed.filter((value) => typeof value === "string"));
  const typed = typedReader(listed, names, decimalMark);
  const blank = kind === "list" && !listed.includes(null) ? [] : null;
  const isBlank = (text: string): boolean =>
    isNull(text) || text === "None" || (kind === "string" && NO_TEXT.test(text));
  const fromText = (text: string): Value | Unreadable =>
    names.find(text) ?? (isBlank(text.trim()) ? blank : typed(text));
  const remembered = new Map<string, Value | Unreadable>();
  return (value) => {
    if (typeof value !== "string") return value === null || value === undefined ? null : typed(value);
    // Numbers seldom come twice, so the plainest are not worth remembering.
    if (kind === "number" && /^\d{1,15}(\.\d\d?)?$/.test(value)) return Number(value);
    let read = remembered.get(value);
    if (read === undefined) {
      read = fromText(value);
      remember(remembered, value, read);
    }
    return read;
  };
}

function typedReader(listed: readonly Value[], names: Names, mark?: Mark): ValueReader {
  const { kind } = declaredType(listed);
  const lists = (type: string): boolean => listed.some((value) => typeof value === type);
  const wrong = (value: unknown): Unreadable =>
    new Unreadable(
      kind === "number" && typeof value === "string" && isAmbiguous(value)
        ? `${quote(value)} is ambiguous: the mark may be for decimals or for thousands.`
        : `expected ${NOUNS[kind]}, as the contract lists, found ${describeValue(value)}.`,
    );
  const named = (text: string): Value | Unreadable => {
    const near = names.near(text);
    if (near === undefined) return names.find(text) ?? text.trim();
    return new Unreadable(`${didYouMean(text, "a value that the contract lists", near)} If not, list it too.`);
  };
  const single = (read: (text: string) => Value | Unreadable | undefined, type?: string): ValueReader => {
    return (value) => {
      if (typeof value === type) return value as Value;
      return (typeof value === "object" ? undefined : read(String(value))) ?? wrong(value);
    };
  };
  if (kind === "number") return single((text) => readNumber(text, mark), "number");
  // pandas writes a column of booleans that has a blank as 1.0 and 0.0.
  if (kind === "bool") return single((text) => readBoolean(text.replace(/^([01])\.0+$/, "$1")), "boolean");
  if (kind === "string") return single(named);
  if (kind === "list") return listReader(listed, wrong, mark);
  if (kind !== "any") return mapReader(listed, wrong, mark);
  return (value) => {
    if (typeof value !== "string") return value as Value;
    const number = lists("number") ? readNumber(value, mark) : undefined;
    return number ?? (lists("boolean") ? readBoolean(value) : undefined) ?? named(value);
  };
}

function listReader(listed: readonly Value[], wrong: ValueReader, mark?: Mark): ValueReader {
  const readItem = valueReader(listed.filter(Array.isArray).flat(), mark);
  return (value) => {
    if (isMapping(value)) return wrong(value);
    const items = typeof value === "string" ? readList(value) : Array.isArray(value) ? value : [value];
    if (items === undefined) return new Unreadable(unclearList(value as string));
    const read = items.map((item) => readItem(item));
    return read.find((item) => item instanceof Unreadable) ?? (read as Value[]);
  };
}

function mapReader(listed: readonly Value[], wrong: ValueReader, mark?: Mark): ValueReader {
  const maps = listed.filter(isMapping) as Record<string, Value>[];
  const keys = new Names(maps.flatMap((map) => Object.keys(map)));
  const readItem = valueReader(
    maps.flatMap((map) => Object.values(map)),
    mark,
  );
  return (value) => {
    const map = typeof value === "string" ? parsed(value) : value;
    if (!isMapping(map)) return wrong(value);
    const read = Object.entries(map).map(([key, item]) => {
      const listedKey = keys.find(key) ?? key;
      return [Object.hasOwn(map, listedKey) ? key : listedKey, readItem(item)] as const;
    });
    return read.find(([, item]) => item instanceof Unreadable)?.[1] ?? (Object.fromEntries(read) as Value);
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
