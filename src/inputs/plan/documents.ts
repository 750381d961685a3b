import { isUtf8 } from "node:buffer";
import { UsageError } from "../../scenario/usage-error.js";
import { decode, NOT_UTF8 } from "../file.js";
import { isJsonLines, linesOf, parseDocuments, refuseLaterVersion } from "../syntax/documents.js";
import { unfenced } from "../syntax/fence.js";
import { parseJson } from "../syntax/json.js";
import type { Source } from "../syntax/source.js";
import { refuse } from "../wording.js";

/** A part of a file that cannot be parsed. */
export interface Damaged {
  line: number;
  text: string;
  error: UsageError;
}

/** The documents of a file, one at a time. In JSON lines, a damaged line costs only itself. */
export function* documentsIn(path: string, bytes: Buffer): Generator<Source | Damaged> {
  const whole = bytes.toString("utf8").replace(/^\uFEFF/, "");
  // Output that was cut short may end in the middle of a character.
  const isSound = isUtf8(bytes) && !bytes.includes(0);
  const content = attempt(1, whole, () => unfenced({ path, text: whole }));
  if ("error" in content) return yield content;
  if (!isJsonLines(content) || content.text.trim() === "") {
    const documents = attempt(1, whole, () => parseDocuments({ path, text: isSound ? whole : decode(bytes, path) }));
    return yield* "error" in documents ? [documents] : documents;
  }
  for (const { text, number } of linesOf(content.text)) {
    const document = attempt(number, text, () => {
      if (!isSound && /[\uFFFD\0]/.test(text)) refuse(path, number, NOT_UTF8);
      return parseJson(path, text, number);
    });
    if (!("error" in document)) refuseLaterVersion(document);
    yield document;
  }
}

function attempt<T>(line: number, text: string, parse: () => T): T | Damaged {
  try {
    return parse();
  } catch (error) {
    if (error instanceof UsageError) return { line, text, error };
    throw error;
  }
}

/** The id at the start of a plan that does not parse, if it comes before any step. */
export function idAtStart(text: string): string | undefined {
  const [, id] =
    /^[^{[]*\{[^{[]*?"(?:plan_)?id"\s*:\s*("(?:[^"\\\p{Cc}])+"|\d+(?=\s*,))/u.exec(text.slice(0, 2000)) ?? [];
  return id?.replaceAll('"', "");
}
