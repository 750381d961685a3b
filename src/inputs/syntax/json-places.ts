import type { Path } from "./source.js";

/** Where a value starts: its offset in the text, and the number of lines before it. */
interface Start {
  offset: number;
  line: number;
  /** Of its items or entries, once they have been asked for. */
  parts?: Map<PropertyKey, Start>;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},\n]|\r(?!\n)|[^\s[\]{},:"]+/g;

/**
 * For a valid JSON text, the number of lines before the value at a path, or before the nearest value around it. Each list and
 * map is scanned at most once, so finding the line of each of 100,000 plans takes no longer than finding the last.
 */
export function lineFinder(text: string): (path: Path) => number {
  const offset = text.search(/\S/);
  const whole: Start = { offset, line: text.slice(0, offset).split(/\r\n?|\n/).length - 1 };
  const isOneLine = !/[\r\n]\s*\S/.test(text);
  return (path) => {
    let start = whole;
    for (const key of isOneLine ? [] : path) {
      start.parts ??= partsOf(text, start);
      const part = start.parts.get(key);
      if (!part) break;
      start = part;
    }
    return start.line;
  };
}

function partsOf(text: string, { offset, line }: Start): Map<PropertyKey, Start> {
  const parts = new Map<PropertyKey, Start>();
  const isList = text[offset] === "[";
  if (!isList && text[offset] !== "{") return parts;
  let key: string | undefined;
  TOKEN.lastIndex = offset + 1;
  for (let depth = 1; depth > 0; ) {
    const { 0: token, index } = TOKEN.exec(text) as RegExpExecArray;
    if (token === "\n" || token === "\r") line++;
    else if (token === "]" || token === "}") depth--;
    else if (token !== ",") {
      if (depth === 1 && !isList && key === undefined) key = JSON.parse(token);
      else if (depth === 1) {
        parts.set(key ?? parts.size, { offset: index, line });
        key = undefined;
      }
      if (token === "[" || token === "{") depth++;
    }
  }
  return parts;
}
