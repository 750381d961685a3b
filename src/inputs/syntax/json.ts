import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import { isSecretName } from "../../secrets/names.js";
import { LIMITS } from "../limits.js";
import { quote, refuse } from "../wording.js";
import { lineFinder } from "./json-places.js";
import type { Mapping, Path, Source } from "./source.js";

/** Up to this length, parsing costs little however deeply the text is nested. */
const SHORT_TEXT = 10_000;
const QUOTATION_MARK = 0x22;
const KEY_ENDS = /(?<!\\)"\s*:/g;
const DEEP_RUN = new RegExp(String.raw`(?:[[{][^[\]{}]*){${LIMITS.nesting + 1}}`);

/** `JSON.parse` does the work. The text is scanned only to place a fault. */
export function parseJson(file: string, text: string, firstLine = 1): Source {
  if (text.length > SHORT_TEXT && DEEP_RUN.test(text)) refuseFirstFault(file, text, firstLine);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    refuseFirstFault(file, text, firstLine);
    refuse(file, firstLine, `this is not valid JSON: ${(error as Error).message}`);
  }
  // JSON.parse keeps the last of two equal keys in silence, which leaves fewer keys than the text has.
  const keys = countKeys(value, 1);
  if (keys !== mostKeysIn(text) && keys !== (text.match(KEY_ENDS)?.length ?? 0))
    refuseFirstFault(file, text, firstLine);
  let linesBefore: ((path: Path) => number) | undefined;
  const lineOf = (path: Path): number => {
    linesBefore ??= lineFinder(text);
    return firstLine + linesBefore(path);
  };
  return { file, value, lineOf };
}

/** The colons that follow a quotation mark or white space: a quick count that misses no key. */
function mostKeysIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf(":"); at >= 0; at = text.indexOf(":", at + 1)) {
    if (text.charCodeAt(at - 1) <= QUOTATION_MARK) count++;
  }
  return count;
}

/** Not a number if the value is nested past the limit. */
function countKeys(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > LIMITS.nesting) return Number.NaN;
  let keys = 0;
  if (Array.isArray(value)) for (const item of value) keys += countKeys(item, depth + 1);
  else for (const key in value) keys += 1 + countKeys((value as Mapping)[key], depth + 1);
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
    // Out of its line, a value could no longer be known for a secret, so it is not quoted.
    const key = [...(open.at(-1) ?? [])].at(-1) ?? "";
    const near = isSecretName(key) ? `after ${quote(key)}` : `near ${quote(token)}`;
    const fault = `${words.toLowerCase()} at column ${column + 1}, ${near}.`;
    refuse(file, firstLine + line, `this is not valid JSON: ${commonFault(text, offset, token) ?? fault}`);
  };
  visit(
    text.trimEnd(),
    { onObjectBegin: begin, onArrayBegin: begin, onObjectEnd: end, onArrayEnd: end, onObjectProperty, onError },
    { disallowComments: true },
  );
}

function commonFault(text: string, offset: number, token: string): string | undefined {
  if (/^(\/[/*]|#)/.test(token)) return "it has a comment, which JSON does not allow.";
  if (text.slice(offset + token.length).trim() === "" && !/[\]}]$/.test(token))
    return "it ends early. Was it cut short?";
  const afterComma = text.slice(0, offset).trimEnd().endsWith(",");
  return afterComma && /^[\]}]$/.test(token) ? `remove the comma before ${quote(token)}.` : undefined;
}
