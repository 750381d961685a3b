import type { z } from "zod";
import { refuseLaterVersion } from "../syntax/documents.js";
import { refuseAt, type Source, valueAt } from "../syntax/source.js";
import { describeValue, quote } from "../wording.js";
import { nearestKey, typoOf } from "./near-keys.js";
import { readList, unclearList } from "./printed-list.js";
import { keysAt } from "./shapes.js";
import { isAmbiguous } from "./typed-text.js";
import { wrongKind } from "./wrong-kind.js";

const TYPES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map",
  record: "a map",
};

/** Says what is wrong, in the user's terms, and where. */
export function refuseIssue(source: Source, schema: z.ZodType, issue: z.core.$ZodIssue): never {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    const kind = path.length === 0 && wrongKind(source.value, issue.keys);
    if (kind) return refuseAt(source, path, `this is ${kind}, which is the wrong kind of file here.`);
    const [key = ""] = issue.keys;
    return refuseAt(source, path, unknownKey(key, keysAt(schema, path)), [...path, key]);
  }
  if (issue.code === "invalid_value" && path.join() === "format_version") {
    refuseLaterVersion(source, Math.max(...issue.values.map(Number)));
  }
  const found = valueAt(source.value, path);
  if (found === undefined && path.length > 0 && issue.code !== "custom") {
    return refuseAt(source, path.slice(0, -1), `${quote(String(path.at(-1)))} is missing.`);
  }
  return refuseAt(source, path, cause(issue, found));
}

function unknownKey(key: string, known: string[]): string {
  // Where a mapping has several forms, the keys of them all are known.
  if (known.includes(key)) return `${quote(key)} does not go with the other keys here.`;
  const nearest = nearestKey(key, known);
  if (nearest === undefined) return `unknown key ${quote(key)}.`;
  if (typoOf(key, known)) return `unknown key ${quote(key)}. Did you mean ${quote(nearest)}?`;
  return `unknown key ${quote(key)}. The nearest known key is ${quote(nearest)} (of ${known.join(", ")}).`;
}

function cause(issue: z.core.$ZodIssue, found: unknown): string {
  const expected = (what: string): string => `expected ${what}, found ${describeValue(found)}.`;
  if (issue.code === "invalid_type") {
    if (issue.expected === "number" && typeof found === "string" && isAmbiguous(found)) {
      return `${quote(found)} is ambiguous: the mark may be for decimals or for thousands. Write 1200 or 1.2.`;
    }
    if (issue.expected === "array" && typeof found === "string" && !readList(found)) return unclearList(found);
    return expected(TYPES[issue.expected] ?? issue.expected);
  }
  const values = issue.code === "invalid_value" ? issue.values : "options" in issue && issue.options;
  if (values) {
    const words = values.filter((value) => typeof value === "string");
    const meant = typeof found === "string" && typoOf(found, words);
    if (meant) return `unknown value ${quote(found)}. Did you mean ${quote(meant)}?`;
    return expected(values.map((value) => JSON.stringify(value)).join(" or "));
  }
  if (issue.code === "invalid_format" && issue.format === "date") return expected("a real date, as YYYY-MM-DD");
  if (issue.code === "too_big" && typeof found === "number" && issue.inclusive) {
    const percent = issue.maximum === 1 && found >= 2 && found <= 100 ? ` If it is a percentage, write ${found}%.` : "";
    return expected(`at most ${issue.maximum}`) + percent;
  }
  if (issue.code === "too_small" && issue.inclusive) {
    if (typeof found === "number") return expected(`at least ${issue.minimum}`);
    if (issue.minimum === 1) return "this must not be empty.";
  }
  return issue.message.replace(/(?<![.?])$/, ".");
}
