import { RE2JS } from "re2js";
import { remembered } from "../../scenario/remembered.js";
import { fail, LIMITS } from "./program.js";

// CEL counts a text in code points, and JavaScript in UTF-16 units: "😀" has size 1 here, and length 2 there.

const HAS_PAIRS = /[\ud800-\udbff]/;

export function sizeOf(text: string): number {
  return HAS_PAIRS.test(text) ? [...text].length : text.length;
}

/** The UTF-16 offset of a position in code points. The end of the text is a position too. */
function offsetOf(text: string, position: number): number {
  if (!Number.isInteger(position) || position < 0 || position > sizeOf(text)) {
    fail(`${position} is not a position in a text of size ${sizeOf(text)}`);
  }
  return HAS_PAIRS.test(text) ? [...text].slice(0, position).join("").length : position;
}

function positionOf(text: string, offset: number): number {
  return offset < 0 ? -1 : sizeOf(text.slice(0, offset));
}

export function indexOf(text: string, part: string, from = 0): number {
  return positionOf(text, text.indexOf(part, offsetOf(text, from)));
}

export function lastIndexOf(text: string, part: string, from = sizeOf(text)): number {
  return positionOf(text, text.lastIndexOf(part, offsetOf(text, from)));
}

export function substring(text: string, start: number, end = sizeOf(text)): string {
  const [from, to] = [offsetOf(text, start), offsetOf(text, end)];
  return from <= to ? text.slice(from, to) : fail(`its start, ${start}, is after its end, ${end}`);
}

/** Gives at most `most` parts, of which the last holds the rest. A negative `most` is no limit. */
export function split(text: string, separator: string, most = -1): string[] {
  if (!Number.isInteger(most)) fail(`${most} is not a whole number`);
  const parts = separator === "" ? [...text] : text.split(separator);
  if (most < 0 || parts.length <= most) return parts;
  return most === 0 ? [] : [...parts.slice(0, most - 1), parts.slice(most - 1).join(separator)];
}

export function join(items: unknown[], separator = ""): string {
  return items.every((item) => typeof item === "string") ? items.join(separator) : fail("only texts can be joined");
}

/** By Unicode's white space, which unlike JavaScript's includes U+0085 and leaves out U+FEFF. */
export function trim(text: string): string {
  return /\P{White_Space}(.*\P{White_Space})?/su.exec(text)?.[0] ?? "";
}

export const lowerAscii = (text: string): string => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
export const upperAscii = (text: string): string => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());

export function decoded(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return fail("these bytes are not UTF-8");
  }
}

export function readBool(text: string): boolean {
  if (/^(1|t|T|true|True|TRUE)$/.test(text)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(text) ? false : fail(`${JSON.stringify(text)} is neither true nor false`);
}

/** RE2, as CEL specifies. It never backtracks, so its time follows the length of the text. */
export const regex = remembered((pattern): RE2JS => {
  let compiled: RE2JS;
  try {
    compiled = RE2JS.compile(pattern);
  } catch (error) {
    return fail(`${JSON.stringify(pattern)} is not an RE2 regular expression (${(error as Error).message})`);
  }
  if (compiled.programSize() <= LIMITS.regexSize) return compiled;
  return fail(`the regular expression ${JSON.stringify(pattern)} is past the limit of ${LIMITS.regexSize} states`);
});
