import { parseJson } from "../syntax/json.js";
import { isMapping } from "../syntax/source.js";
import type { Batches, Entry, LogFile } from "./entry.js";
import { linesOf } from "./lines.js";

/** A row as `kubectl logs --timestamps` or a logger's own format prints it. */
export const AFTER_A_PREFIX = /^[^{"]* \{ ?".*\}\s*$/;

export async function* jsonLines(file: LogFile, ending: string): Batches<Entry> {
  /** The latest line, if it could not be read. A file that ends in a line ending has a blank last line, so it was not cut off. */
  let lastBad: string | undefined;
  for await (const { first, texts } of linesOf(file, ending)) {
    const entries: Entry[] = [];
    for (let index = 0; index < texts.length; index++) {
      // This also drops a byte order mark, which any line may have once files were joined.
      const text = (texts[index] as string).trim();
      const entry = text === "" ? undefined : parsed(text, first + index, file);
      if (entry) entries.push(entry);
      lastBad = entry ? undefined : text;
    }
    yield entries;
  }
  if (lastBad !== undefined && stopsShort(lastBad)) file.damage.endsCutOff();
}

/** Undefined, and noted as damage, if the text is not an object. */
export function parsed(text: string, line: number, file: LogFile): Entry | undefined {
  const { path, damage } = file;
  try {
    const value = text.startsWith("{") && JSON.parse(text);
    if (isMapping(value)) return { file, line, value, text };
  } catch {
    try {
      // This parser is slow, but says where the line is wrong.
      if (damage.hasRoom) parseJson(path, text, line);
    } catch (refusal) {
      damage.caught(line, refusal);
      return undefined;
    }
  }
  // A Markdown fence around the log hides no row.
  if (/^```\w*$/.test(text)) return undefined;
  const mend = AFTER_A_PREFIX.test(text) ? " Cut off the text before it, as with sed 's/^[^{]*//'." : "";
  damage.note(line, `this is not a JSON object.${mend}`);
  return undefined;
}

/** Whether its first object is never closed. A whole row with a part of the next after it is more than a row cut short. */
function stopsShort(text: string): boolean {
  const brackets = text.replace(/\\./g, "").replace(/"[^"]*("|$)|[^"{}]+/g, "");
  let open = 0;
  for (const bracket of brackets) {
    open += bracket === "{" ? 1 : -1;
    if (open === 0) return false;
  }
  return text.startsWith("{");
}
