import { UsageError } from "../scenario/usage-error.js";
import { number } from "../wording/numbers.js";

const LONGEST_QUOTE = 60;
const LONGEST_LIST = 8;

/** One line about a place in a file. Characters that would steer a terminal, or hide, are written as escapes. */
export function remark(file: string, line: number | undefined, text: string): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${text}`.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u00a0]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function refuse(file: string, line: number | undefined, cause: string): never {
  throw new UsageError(remark(file, line, cause));
}

export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function quoteSome(texts: readonly string[]): string {
  const more = texts.length - LONGEST_LIST;
  return texts.slice(0, LONGEST_LIST).map(quote).join(", ") + (more > 0 ? ` and ${number(more)} more` : "");
}

export function describeValue(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "a map";
  return String(value);
}
