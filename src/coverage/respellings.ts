import { groupBy } from "../explain/group.js";
import { alike, mistyped } from "../explain/lint/twins.js";
import { normaliseTag } from "../scenario/tags.js";

/** `read_file` is `file_read`. Without a verb, the order may be the meaning, as in `en_fr` and `csv_json`. */
const VERBS = new Set(
  `analyse analyze create delete edit execute fetch generate get list parse query read review run search send summarise
   summarize translate update write`.split(/\s+/),
);

/** For each of the `unknown` tags, the `declared` ones that it was probably meant to be, by spelling alone. */
export function respellings(unknown: string[], declared: string[]): Map<string, string[]> {
  const declaredAs = groupBy(declared, wordsOf);
  const names = [...new Set([...unknown.map(wordsOf), ...declaredAs.keys()])];
  const twins = new Map<string, string[]>();
  for (const group of [...alike(names), ...mistyped(names)])
    for (const name of group) twins.set(name, [...(twins.get(name) ?? []), ...group]);
  return new Map(
    unknown.map((tag) => {
      const name = wordsOf(tag);
      const near = new Set([name, ...(twins.get(name) ?? []), ...turnedRound(name)]);
      return [tag, [...near].flatMap((other) => (mayBeOpposites(name, other) ? [] : (declaredAs.get(other) ?? [])))];
    }),
  );
}

/** `sendMail` and `Send mail` both give `send-mail`. */
function wordsOf(tag: string): string {
  return normaliseTag(tag.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, "-"));
}

function turnedRound(name: string): string[] {
  const words = name.split("-");
  return words.length === 2 && words.filter((word) => VERBS.has(word)).length === 1 ? [`${words[1]}-${words[0]}`] : [];
}

/** `uploading` and `unloading` are one letter apart. */
function mayBeOpposites(a: string, b: string): boolean {
  const negations = (name: string): number => name.match(/(?<![a-z])(un|non|anti)/g)?.length ?? 0;
  return negations(a) !== negations(b);
}
