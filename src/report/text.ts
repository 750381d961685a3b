import { masked, withoutKnownSecrets } from "../secrets/mask.js";

export { counted, number, percent } from "../wording/numbers.js";

/** Characters that move the cursor, reorder a line, or may not stand in XML or UTF-8. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufeff\ufffe\uffff]/gu;

/** CI runners obey `##[` and `##vso[` anywhere in a line, and `::` at its start. */
const COMMAND = /(?<=##(?:vso)?)\[|:(?=:)(?<=^\s*:)/g;

/** Characters that look like nothing, or like a plain space. */
const INVISIBLE = /(?! )[\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

const NAMED: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** An escape that JSON and YAML both read back as the same character. */
function escaped(character: string): string {
  return NAMED[character] ?? character.replace(/[\s\S]/g, (unit) => `\\u${hex(unit.charCodeAt(0))}`);
}

function hex(code: number): string {
  return code.toString(16).padStart(4, "0");
}

/** Users' text as one line that a terminal or a CI runner shows and never obeys, and that holds no known secret. */
export function printable(text: string): string {
  return inert(withoutKnownSecrets(text));
}

function inert(text: string): string {
  return text.replace(UNSAFE, escaped).replace(COMMAND, escaped);
}

/** An id or a tag: bare if it is an ordinary word, else quoted, so that two spellings never look alike. */
export function shown(name: string): string {
  // A letter and its separate accent look just like the accented letter.
  const spelt = name === name.normalize() ? /^$/ : /\P{ASCII}/gu;
  const quoted = printable(JSON.stringify(name).replace(INVISIBLE, escaped).replace(spelt, escaped));
  return /^"[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./-]*"$/u.test(quoted) ? name : quoted;
}

/** Like `printable`, for text whose line breaks are ours. */
export function printableLines(text: string): string {
  return text.split("\n").map(printable).join("\n");
}

/**
 * Data as JSON or YAML that is safe to print, and that reads back the same but for its secrets. They are masked before
 * `serialise` runs, since afterwards a key or a number could be taken for one.
 */
export function dataText(value: unknown, serialise: (value: unknown) => string): string {
  return serialise(masked(value)).split("\n").map(inert).join("\n");
}

export function jsonText(value: unknown): string {
  return `${dataText(value, (safe) => JSON.stringify(safe, null, 2))}\n`;
}

/** One printable line that a POSIX shell splits back into `args`. */
export function shellCommand(args: string[]): string {
  return args.map(shellWord).join(" ");
}

function shellWord(given: string): string {
  const word = withoutKnownSecrets(given);
  if (/^[\w@%+,./-][\w@%+,./=:-]*$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  // printf works in every shell, where $'...' does not; but a substitution loses its final newlines.
  const body = word.replace(/(?<!\n)\n+$/, "");
  const format = body.replace(/^-|[^\w ,./=:-]/gu, octal);
  return `"$(printf '${format}')"${"$'\\n'".repeat(word.length - body.length)}`;
}

function octal(character: string): string {
  return Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
}
