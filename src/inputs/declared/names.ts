import { foldKey } from "../schema/near-keys.js";
import { quote } from "../wording.js";
import { lookOf } from "./look.js";

const MOST_REMEMBERED = 5000;
const LONGEST_WRAPPED = 200;
const PUNCTUATION = / *['"`()[\]{}<>.,;:|] */;
/** An enum's or a wrapper's, or the `b` of Python's bytes. */
const TYPE_NAME = /^(?:[A-Z][a-z]\w*|b)$/;

/** What a text is to a set of known names. With neither part, it is a stranger: like none of them. */
interface Likeness {
  /** The name that it is, perhaps spelt another way: `US` is `us`. */
  is?: string;
  /** A name that it is too like to be a stranger, and too unlike to be taken for: `restircted` is near `restricted`. */
  near?: string;
}

/** Known names, such as a field's listed values or a fleet's ids, and what other texts are to them. */
export class Names {
  private readonly exact: Set<string>;
  private byFolded?: Map<string, string[]>;
  private byLook?: Map<string, string>;
  private readonly remembered = new Map<string, Likeness>();

  constructor(
    names: Iterable<string>,
    private readonly fold: (text: string) => string = foldName,
  ) {
    this.exact = new Set(names);
  }

  /** The names of fields, which a key or a column may spell with any letter case and separators. */
  static ofKeys(names: Iterable<string>): Names {
    return new Names(names, foldKey);
  }

  /** The name that this text is, in any letter case and with any separators. */
  find(text: string): string | undefined {
    return this.exact.has(text) ? text : this.likeness(text).is;
  }

  /** For a text that `find` does not find: the name that it is a slip of, or one of several that it could be. */
  near(text: string): string | undefined {
    return this.exact.has(text) ? undefined : this.likeness(text).near;
  }

  private likeness(text: string): Likeness {
    const known = this.remembered.get(text);
    if (known) return known;
    this.byFolded ??= this.folded();
    const [same, rival] = this.byFolded.get(this.fold(text)) ?? [];
    const near = same ?? this.lookalikeOf(text) ?? this.slipOf(text) ?? this.wrappedIn(text);
    const likeness = same === undefined || rival ? { near } : { is: same };
    remember(this.remembered, text, likeness);
    return likeness;
  }

  private lookalikeOf(text: string): string | undefined {
    this.byLook ??= new Map(Array.from(this.exact, (name) => [this.fold(lookOf(name)), name]));
    return this.byLook.get(this.fold(lookOf(text)));
  }

  private slipOf(text: string): string | undefined {
    const typed = text.trim().toLowerCase();
    for (const name of this.exact) {
      if (Math.abs(name.length - typed.length) < 2 && isSlip(typed, name.toLowerCase())) return name;
    }
    return undefined;
  }

  /** The name in what a program printed for it: `'pii'`, `['pii']`, `Data.PII`, `Some(pii)`, or `pii,public` for two at once. */
  private wrappedIn(text: string): string | undefined {
    // A dot in a key is a path.
    if (text.length > LONGEST_WRAPPED || this.fold === foldKey) return undefined;
    const parts = text.split(PUNCTUATION).filter(Boolean);
    const names = parts.map((part) => (/\p{L}/u.test(part) ? this.byFolded?.get(this.fold(part))?.[0] : undefined));
    return parts.every((part, at) => names[at] !== undefined || TYPE_NAME.test(part)) ? names.at(-1) : undefined;
  }

  private folded(): Map<string, string[]> {
    const byFolded = new Map<string, string[]>();
    for (const name of this.exact) {
      const folded = this.fold(name);
      if (!byFolded.get(folded)?.push(name)) byFolded.set(folded, [name]);
    }
    return byFolded;
  }
}

export function didYouMean(text: string, what: string, meant: string): string {
  return `${quote(text)} is not ${what}. Did you mean ${quote(meant)}?`;
}

/** Keeps an answer for a text that is likely to come again, in bounded memory. */
export function remember<T>(answers: Map<string, T>, text: string, answer: T): void {
  if (answers.size >= MOST_REMEMBERED) answers.clear();
  // A log's cell is a slice of a large chunk of the file, and only a copy lets that chunk be freed.
  answers.set(text.length < 13 ? text : Buffer.from(text, "utf16le").toString("utf16le"), answer);
}

/**
 * `EU West`, `eu_west` and `euWest` are one name, as are `7`, `007` and `7.0`, which a spreadsheet turns into each other.
 * A separator counts where it carries meaning: `4.1` is not `41`, and `A-` is not `A`.
 */
function foldName(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase()
    .replace(/^0*(\d+?)(\.0+)?$/, "$1")
    .replace(/[\s_.\p{Pd}]+/gu, (separator, at: number, whole: string) => {
      const [before, after] = [whole[at - 1], whole[at + separator.length]];
      if (before === undefined || after === undefined) return separator;
      return /\d\d/.test(before + after) ? "." : "";
    });
}

/**
 * Whether two texts differ by one slip of the hand inside a word. Names that differ on purpose mostly do so in a digit, in a
 * short word or in a first letter, so none of these is a slip: `gpu-1` and `gpu-2`, `team-a` and `team-b`, `sync` and `async`.
 */
function isSlip(first: string, second: string): boolean {
  const [short, long] = first.length <= second.length ? [first, second] : [second, first];
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  const isSameLength = short.length === long.length;
  const isSwap = isSameLength && short[at] === long[at + 1] && short[at + 1] === long[at];
  const end = at + (isSwap ? 2 : 1);
  if (short.slice(isSameLength ? end : at) !== long.slice(end)) return false;
  if (!/^\p{L}+$/u.test(long.slice(at, end) + (isSameLength ? short.slice(at, end) : ""))) return false;
  const before = /\p{L}*$/u.exec(long.slice(Math.max(0, at - 8), at))?.[0].length ?? 0;
  const word = before + (/^\p{L}*/u.exec(long.slice(at))?.[0].length ?? 0);
  if (isSwap) return word >= 4;
  // One letter in place of another often makes a real word, such as `iceland` and `ireland`.
  return before > 0 && word >= (isSameLength ? 8 : 6);
}
