import { Names } from "../declared/names.js";
import { foldKey, typoOf } from "../schema/near-keys.js";
import type { Path } from "../syntax/source.js";
import { NO_KEY, type Pair } from "./key-map.js";

/** One of our fields, and where a user's record may have it. */
export interface Field {
  name: string;
  /** The keys or paths that may hold it, best first. Those in one inner list are as good as each other. */
  words: string[][];
  /** Whether other tools use words like its own for other things, so that only a plain slip of it is refused. */
  isCommon: boolean;
  pair?: Pair;
}

/** A key that a record has, or a path below one, which it may have. */
export interface Candidate {
  path: Path;
  /** The pair of `--map` that names it. */
  pair?: Pair;
}

/** What a list of keys says of every record that has them. It is worked out once, as most records of a file have the same. */
export interface Layout {
  /** For each field that has any, its candidates in ranks, best first. */
  candidates: Map<string, Candidate[][]>;
  /** A key that is no field, and is a slip of an absent one. */
  slip?: { key: string; field: Field; meant: string };
}

export function layoutOf(keys: string[], fields: Field[]): Layout {
  const candidates = new Map<string, Candidate[][]>();
  // A key that `--map` gives to one field is not also another's by its name.
  const mapped = new Set(fields.flatMap(({ pair }) => (pair && !pair.isFallback ? pair.paths.map(foldKey) : [])));
  for (const { name, words, pair } of fields) {
    const [own = [], ...others] = words.map((rank, at) =>
      rank.filter((word) => at === 0 || !mapped.has(foldKey(word))).flatMap((word) => candidatesFor(word, keys)),
    );
    const named = pair?.paths.map((path) => candidatesFor(path, keys).map((found) => ({ ...found, pair }))) ?? [];
    // `tags=-` only says that no further key holds tags. It must not untag the records that have them in the usual place.
    if (name !== "tags" && pair?.paths.join() === NO_KEY && !pair.isFallback) continue;
    const ranks = pair?.isFallback ? [own, ...named, ...others] : [...named, own, ...others];
    const found = ranks.filter((rank) => rank.length > 0);
    if (found.length > 0) candidates.set(name, found);
  }
  const taken = new Set([...candidates.values()].flat(2).map(({ path }) => path[0]));
  const absent = fields.filter(({ name, pair }) => !candidates.has(name) && !pair?.paths.includes(NO_KEY));
  const [slip] = keys.flatMap((key) => (taken.has(key) ? [] : absent.flatMap((field) => slipOf(key, field) ?? [])));
  return { candidates, slip };
}

/** The keys that spell a word in any way. Failing that, a word with dots is a path: `metadata.skills`, `calls[0].name`. */
function candidatesFor(word: string, keys: string[]): Candidate[] {
  const spelt = keys.filter((key) => word !== NO_KEY && foldKey(key) === foldKey(word));
  if (spelt.length > 0) return spelt.map((key) => ({ path: [key] }));
  const path = word
    .replace(/^\$?\./, "")
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".");
  return keys.includes(path[0] as string) ? [{ path }] : [];
}

function slipOf(key: string, field: Field): Layout["slip"] {
  const words = [...(field.words[0]?.slice(0, 1) ?? []), ...(field.pair?.paths ?? [])];
  const meant = field.isCommon ? Names.ofKeys(words).near(key) : typoOf(key, words);
  // `commands` and `price` are words in their own right. For a field of the user's own, a plural is still a slip.
  const isPlural = meant !== undefined && foldKey(key).replace(/s$/, "") === foldKey(meant).replace(/s$/, "");
  const isOurs = !field.name.startsWith("attributes.");
  return meant === undefined || (isPlural && field.isCommon && isOurs) ? undefined : { key, field, meant };
}

/** The path as a value spells it, where a key may itself hold dots, as a Kubernetes label does. */
export function pathIn(value: unknown, path: Path): Path | undefined {
  if (path.length === 0) return [];
  if (typeof value !== "object" || value === null) return undefined;
  for (let length = 1; length <= path.length; length++) {
    const key = path.slice(0, length).join(".");
    const rest = Object.hasOwn(value, key) ? pathIn(Reflect.get(value, key), path.slice(length)) : undefined;
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return undefined;
}
