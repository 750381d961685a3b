import type { z } from "zod";
import { fromRoot, isMapping, type Source, valueAt } from "../syntax/source.js";
import { shapesAt } from "./shapes.js";
import { readBoolean, readList, readNumber } from "./typed-text.js";

/** Rewrites, in place, a value of the wrong type that can mean only one thing. Says whether it did. */
export function mend(source: Source, schema: z.ZodType, issue: z.core.$ZodIssue): boolean {
  const key = issue.path.at(-1);
  const parent = valueAt(source.value, issue.path.slice(0, -1)) as object;
  const found = valueAt(source.value, issue.path);
  if (key === undefined || found === undefined) return false;
  // A key with nothing after it, or a nil that Go wrote, is a key left out.
  if (found === null) return isMapping(parent) && Reflect.deleteProperty(parent, key);
  if (typeof found === "object") return false;
  const value = meant(source, schema, issue, found);
  return value !== undefined && value !== found && Reflect.set(parent, key, value);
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
