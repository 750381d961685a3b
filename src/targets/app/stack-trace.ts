import { stripVTControlCharacters } from "node:util";
import { excerpt } from "../log.js";

export interface Thrown {
  kind: string;
  message: string;
}

/** `KeyError: 'x'`, `agents.exceptions.MaxTurnsExceeded: ...` or `TypeError [ERR_INVALID_URL]: ...`. */
const HEADING = /^(?:[\w<>]+\.)*([A-Za-z_$][\w$]*)(?: \[[^\]]+\])?(?:: (.*)|:)?$/;

/** The error of the last Python or Node stack trace in what a process wrote. */
export function thrownIn(output: string): Thrown | undefined {
  // Python draws a bar beside each error of an exception group, and the last is the innermost.
  const lines = stripVTControlCharacters(output)
    .split(/\r?\n/)
    .map((line) => line.replace(/^ +\| /, ""));
  const python = lines.findLastIndex((line) => /^ {2}File ".*", line \d+/.test(line));
  const node = lines.findLastIndex((line) => /^ {4}at .*[\d)>]( \{)?$/.test(line));
  // Python names the error below its frames.
  const heading = python > node ? lines.slice(python).find((line) => /^\S/.test(line)) : headingAbove(lines, node);
  const [, kind, message = ""] = HEADING.exec(heading ?? "") ?? [];
  return kind === undefined ? undefined : { kind, message: excerpt(message) };
}

/** Node names the error above its frames. A message may take several lines, so a name such as `TypeError` is preferred. */
function headingAbove(lines: string[], lastFrame: number): string | undefined {
  const isFrame = (line: string): boolean => line.startsWith("    at ");
  const end = lines.slice(0, lastFrame + 1).findLastIndex((line) => /^\S/.test(line));
  const above = lines.slice(0, end + 1);
  const headings = above.slice(above.findLastIndex(isFrame) + 1).filter((line) => HEADING.test(line));
  // An uncaught error comes after the line of source that threw it, and a caret.
  const caret = above.findLastIndex((line) => /^\s*\^+$/.test(line));
  const uncaught = caret > above.findLastIndex(isFrame) && above.slice(caret).find((line) => HEADING.test(line));
  return uncaught || (headings.findLast((line) => /^[\w$]*(Error|Exception)\b/.test(line)) ?? headings.at(-1));
}
