import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { LIMITS } from "../limits.js";
import { quote, refuse } from "../wording.js";
import type { Path, Source } from "./source.js";

const KEY_ENDS = /(?<!\\)"\s*:/g;

/** `JSON.parse` does the work. The text is scanned only to place a fault. */
export function parseJson(file: string, text: string, firstLine = 1): Source {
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
    const cut = text.slice(offset).trim() === "" ? "it ends early. Was it cut short?" : undefined;
    const fault = `${words.toLowerCase()} at column ${column + 1}, near ${quote(text.slice(offset, offset + length))}.`;
    refuse(file, firstLine + line, `this is not valid JSON: ${cut ?? fault}`);
  };
  visit(
    text.trimEnd(),
    { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onObjectProperty, onError },
    { disallowComments: true },
  );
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
    onLiteralValue: (_value, ...place) => onValue(...place),
  });
  return found;
}
