import type { z } from "zod";
import { fromRoot, isFreeKey, isMapping, type Source, valueAt } from "../syntax/source.js";
import { typoOf } from "./near-keys.js";
import { readList } from "./printed-list.js";
import { keysAt, shapesAt } from "./shapes.js";
import { readBoolean, readNumber } from "./typed-text.js";

/** Rewrites, in place, a value of the wrong type that can mean only one thing. Says whether it did. */
export function mend(source: Source, schema: z.ZodType, issue: z.core.$ZodIssue): boolean {
  if (issue.code === "unrecognized_keys") return dropUnknown(source, schema, issue);
  const key = issue.path.at(-1) ?? "value";
  const isWhole = issue.path.length === 0;
  const parent = isWhole ? source : (valueAt(source.value, issue.path.slice(0, -1)) as object);
  const found = valueAt(source.value, issue.path);
  if (found === undefined || (isWhole && found === null)) return false;
  // A key with nothing after it, or a nil that Go wrote, is a key left out.
  if (found === null) return isMapping(parent) && Reflect.deleteProperty(parent, key);
  if (typeof found === "object") return false;
  const value = meant(source, schema, issue, found);
  return value !== undefined && value !== found && Reflect.set(parent, key, value);
}

/** A key that nearly spells an absent one of ours stays: without its value, a sound router could be accused. */
function dropUnknown(source: Source, schema: z.ZodType, { path, keys }: z.core.$ZodIssueUnrecognizedKeys): boolean {
  const parent = valueAt(source.value, path);
  if (!isMapping(parent)) return false;
  const free = path.length === 0 ? keys.filter((key) => isFreeKey(source, key)) : [];
  for (const key of free) delete parent[key];
  if (free.length > 0 || !source.ignored) return free.length > 0;
  const absent = keysAt(schema, path).filter((key) => !Object.hasOwn(parent, key));
  const unknown = keys.filter((key) => typoOf(key, absent) === undefined);
  for (const key of unknown) {
    source.ignored(key);
    delete parent[key];
  }
  return unknown.length > 0;
}

function meant(source: Source, schema: z.ZodType, issue: z.core.$ZodIssue, found: unknown): unknown {
  if (issue.code === "invalid_value") return issue.values.find((value) => String(value) === String(found));
  if (issue.code !== "invalid_type") return undefined;
  const { expected, path } = issue;
  if (expected === "boolean") return readBoolean(String(found));
  if (expected === "string") {
    return source.spelling?.(fromRoot(source, path)) ?? (Number.isSafeInteger(found) ? String(found) : undefined);
  }
  if (typeof found !== "string") return undefined;
  if (expected === "number") return readNumber(found, source.decimalMark);
  const listsText = expected === "array" && shapesAt(schema, [...path, 0]).some(({ type }) => type === "string");
  return listsText ? readList(found) : undefined;
}
