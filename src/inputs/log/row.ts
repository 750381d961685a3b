import type { Scenario, Step } from "../../scenario/types.js";
import type { Mapping } from "../syntax/source.js";
import type { Columns } from "./columns.js";
import type { Entry, LogFile } from "./entry.js";

/** What every row has, by which a report names it. */
export interface Row {
  file: Pick<LogFile, "path" | "damage">;
  line: number;
  /** Blank if the row has none. */
  id: string;
  /** As it was written. */
  time: unknown;
}

/** A row of our own format, which holds its whole scenario. */
export interface RecordedRow extends Row {
  scenario: Scenario;
  /** Unchecked: what is wrong with them is the router's defect, not the file's. */
  decisions: unknown;
}

/** One decision of a log. The fleet is in another file. */
export interface LoggedRow extends Row {
  /** A declared field is null where the row has no value, and undefined where it may have had one that was not logged. */
  step: Step;
  agent: string | null;
}

/** Every reader of rows wants these first, and in this order. */
export const [AGENT, ID, TIME] = [0, 1, 2];

/** An entry's wanted values. An id such as 12345678901234567891, which JSON.parse rounds, is given as text. */
export function valuesOf(columns: Columns, { value, text }: Entry): unknown[] {
  const values = columns.read(value);
  return text && (isRounded(values[ID]) || isRounded(values[AGENT]))
    ? columns.read(withLongNumbersAsText(text))
    : values;
}

const isRounded = (id: unknown): boolean => typeof id === "number" && Math.abs(id) > Number.MAX_SAFE_INTEGER;

const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\d.eE+-])-?\d{16,}(?![\d.eE])/g;

export function withLongNumbersAsText(json: string): Mapping {
  return JSON.parse(json.replace(STRING_OR_LONG_NUMBER, (token) => (token.startsWith('"') ? token : `"${token}"`)));
}

/** An id as text, whether it was written as text or as a number. Blank for anything else. */
export function idText(id: unknown): string {
  return typeof id === "string" ? id : typeof id === "number" ? String(id) : "";
}
