import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "../limits.js";
import { quote, refuse } from "../wording.js";
import type { Path, Source } from "./source.js";

const KEY_ENDS = /(?<!\\)"\s*:/g;
const DEEP_RUN = new RegExp(String.raw`(?:[[{][^[\]{}]*){${LIMITS.nesting + 1}}`);

/** `JSON.parse` does the work. The text is scanned only to place a fault. */
export function parseJson(file: string, text: string, firstLine = 1): Source {
  if (DEEP_RUN.test(text)) refuseFirstFault(file, text, firstLine);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    refuseFirstFault(file, text, firstLine);
    refuse(file, firstLine, `this is not valid JSON: ${(error as Error).message}`);
  }
  // JSON.parse keeps the last of two equal keys in silence, which leaves fewer keys than the text has.
  if (countKeys(value, 1) !== (text.match(KEY_ENDS)?.length ?? 0)) refuseFirstFault(file, text, firstLine);
  return { file, value, lineOf: (path) => firstLine + linesBefore(text, path) };
}

/** Not a number if the value is nested past the limit. */
function countKeys(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > LIMITS.nesting) return Number.NaN;
  const parts = Array.isArray(value) ? value : Object.values(value);
  let keys = parts === value ? 0 : parts.length;
  for (const part of parts) keys += countKeys(part, depth + 1);
  return keys;
}

function refuseFirstFault(file: string, text: string, firstLine: number): void {
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > LIMITS.nesting) {
      refuse(file, firstLine + line, `this is nested more than ${LIMITS.nesting} levels deep, the limit.`);
    }
  };
  const end = (): unknown => open.pop();
  const onObjectProperty = (key: string, _offset: number, _length: number, line: number): void => {
    if (open.at(-1)?.has(key)) refuse(file, firstLine + line, `the key ${quote(key)} is given twice.`);
    open.at(-1)?.add(key);
  };
  const onError = (code: ParseErrorCode, offset: number, length: number, line: number, column: number): void => {
    const words = printParseErrorCode(code).replace(/\B[A-Z]/g, " $&");
    const token = text.slice(offset, offset + length);
    const fault = `${words.toLowerCase()} at column ${column + 1}, near ${quote(token)}.`;
    refuse(file, firstLine + line, `this is not valid JSON: ${commonFault(text, offset, token) ?? fault}`);
  };
  visit(
    text.trimEnd(),
    { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onObjectProperty, onError },
    { disallowComments: true },
  );
}

function commonFault(text: string, offset: number, token: string): string | undefined {
  if (text.slice(offset + token.length).trim() === "" && !/[\]}]$/.test(token))
    return "it ends early. Was it cut short?";
  const afterComma = text.slice(0, offset).trimEnd().endsWith(",");
  return afterComma && /^[\]}]$/.test(token) ? `remove the comma before ${quote(token)}.` : undefined;
}

function linesBefore(text: string, path: Path): number {
  let found = 0;
  const leadsThere = (at: Path, line: number): boolean => {
    const leads = at.every((key, index) => key === path[index]);
    if (leads) found = line;
    return leads;
  };
  const onValue = (_offset: number, _length: number, line: number, _column: number, at: () => Path): boolean =>
    leadsThere(at(), line);
  visit(text, {
    onObjectBegin: onValue,
    onArrayBegin: onValue,
    // The scanner resumes after a part that it skipped only if these are given.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (_value, ...place) => onValue(...place),
  });
  return found;
}
