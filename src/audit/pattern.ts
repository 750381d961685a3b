import * as z from "zod";
import { readBoolean, readNumber } from "../inputs/schema/typed-text.js";
import { isMapping, valueAt } from "../inputs/syntax/source.js";

/** How a ledger describes a value: what it expects of one, or which scenarios it means. */
export type Pattern = string | number | boolean | null | Pattern[] | { [key: string]: Pattern | undefined };

export const patternSchema: z.ZodType<Pattern> = z.lazy(() => {
  const tests = { min: z.number(), max: z.number(), among: z.array(patternSchema) };
  const map = z.object(tests).partial().catchall(patternSchema);
  return z.union([z.string(), z.number(), z.boolean(), z.null(), z.array(patternSchema), map]);
});

/** Bids travel as float32. */
const ROUNDING = 1e-6;

/** Undefined where the value lacks a field that would tell. */
type Match = boolean | undefined;

export function matches(value: unknown, pattern: Pattern | undefined): Match {
  if (value === undefined) return undefined;
  if (value === null || pattern === null) return value === pattern;
  if (Array.isArray(pattern)) {
    if (!Array.isArray(value)) return false;
    return all([among(value, pattern), ...pattern.map((wanted) => includes(value, wanted))]);
  }
  if (typeof pattern === "object") {
    const test = (key: string, wanted: Pattern | undefined): Match =>
      isMapping(value) ? matches(valueAt(value, [key]), wanted) : passes(value, key, wanted);
    return all(Object.entries(pattern).map(([key, wanted]) => test(key, wanted)));
  }
  const number = typeof pattern === "number" ? numberIn(value) : undefined;
  if (number !== undefined) return Math.abs(number - Number(pattern)) <= ROUNDING;
  if (typeof pattern === "boolean" && typeof value !== "object") {
    // A log may write `True` or `1`.
    const meant = readBoolean(String(value));
    return meant === undefined ? undefined : meant === pattern;
  }
  // YAML reads the id 7 as a number.
  return typeof value !== "object" && String(value) === String(pattern);
}

/** A test that does not suit the value, or is misspelt, tells nothing. */
function passes(value: unknown, test: string, wanted: Pattern | undefined): Match {
  const items = Array.isArray(value) ? value : [value];
  if (test === "among") return among(items, wanted as Pattern[]);
  if (test === "count") return Array.isArray(value) ? matches(value.length, wanted) : undefined;
  if (test === "includes") {
    return typeof value === "string"
      ? value.toLowerCase().includes(String(wanted).toLowerCase())
      : includes(items, wanted);
  }
  if (test !== "min" && test !== "max") return undefined;
  const sign = test === "min" ? 1 : -1;
  return all(
    items.map(numberIn).map((item) => (item === undefined ? item : sign * (item - Number(wanted)) >= -ROUNDING)),
  );
}

/** A log may write a number as text. */
export function numberIn(value: unknown): number | undefined {
  return typeof value === "number" ? value : typeof value === "string" ? readNumber(value) : undefined;
}

function includes(items: unknown[], wanted: Pattern | undefined): Match {
  return any(items.map((item) => matches(item, wanted)));
}

function among(items: unknown[], allowed: Pattern[]): Match {
  return all(items.map((item) => any(allowed.map((wanted) => matches(item, wanted)))));
}

function all(parts: Match[]): Match {
  return parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;
}

function any(parts: Match[]): Match {
  return parts.includes(true) ? true : parts.includes(undefined) ? undefined : false;
}

/** Whether a value has every field that a pattern names, and so could have matched. A blank is no such field. */
export function hasFieldsOf(value: unknown, pattern: Pattern | undefined): boolean {
  if (value === undefined || value === null) return value === pattern;
  if (!isMapping(pattern)) return matches(value, pattern) !== undefined;
  return Object.entries(pattern).every(([key, part]) =>
    isMapping(value)
      ? hasFieldsOf(valueAt(value, [key]), part as Pattern)
      : matches(value, { [key]: part as Pattern }) !== undefined,
  );
}

/** Where a pattern has a plain value or a list, and the value has another shape, so that the two can never match. */
export function clashIn(value: unknown, pattern: Pattern | undefined, path: string[] = []): string | undefined {
  if (value === undefined || value === null || pattern === undefined || pattern === null) return undefined;
  if (isMapping(pattern)) {
    const parts = isMapping(value) ? Object.entries(pattern) : [];
    return parts.map(([key, part]) => clashIn(valueAt(value, [key]), part as Pattern, [...path, key])).find(Boolean);
  }
  if (shapeOf(value) === shapeOf(pattern)) return undefined;
  const test = Array.isArray(value) ? "includes" : Array.isArray(pattern) && !isMapping(value) && "among";
  const cure = test ? `. Write ${inWords({ [test]: pattern })}` : "";
  return `${path.join(".") || "a line"} is ${shapeOf(value)}, which ${inWords(pattern)} can never match${cure}`;
}

function shapeOf(value: unknown): string {
  return Array.isArray(value) ? "a list" : isMapping(value) ? "a map" : "a single value";
}

/** Whether a value passes a ledger's `only` and `except`. */
export function selected(value: unknown, { only, except }: { only?: Pattern; except?: Pattern }): boolean {
  return (only === undefined || matches(value, only) === true) && (except === undefined || !matches(value, except));
}

/** A value or a pattern on one line, much as a ledger writes it. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inWords).join(", ")}]`;
  if (isMapping(value)) return `{${fieldsInWords(value)}}`;
  if (typeof value === "number") return String(Number(value.toFixed(6)));
  return typeof value === "string" && /^[\w.-]+$/.test(value) ? value : JSON.stringify(value);
}

export function fieldsInWords(fields: object): string {
  return Object.entries(fields)
    .map(([key, field]) => `${inWords(key)}: ${inWords(field)}`)
    .join(", ");
}
