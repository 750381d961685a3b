import { foldKey, typoOf } from "../schema/near-keys.js";
import { type Columns, isBlank, type Key } from "./columns.js";
import type { Entry } from "./entry.js";

/** A thing that a verdict hangs on, by its index among the columns, with the values that it is known to take. */
export interface Watched {
  index: number;
  name: string;
  values: string[];
}

/** A key that is not read, and that seems to hold one of our fields on the rows that lack it. */
export interface RenamedKey {
  name: string;
  path: string;
  rows: number;
  first: Entry;
}

interface Suspicion {
  field: Watched;
  hasLikeName: boolean;
  /** The rows on which the key looks like the field, and those on which it does not. */
  like: number;
  unlike: number;
  first?: Entry;
}

/** A key whose values are unlike a field's on so many more rows than they are like it is no longer watched, to save time. */
const CLEARED_AFTER = 50;
const LONGEST_VALUE = 200;

/**
 * A row that lacks a field has no value for it, so most rules pass it. That is wrong if the key was only renamed or mistyped.
 * This finds such keys: one that is never in a row with the field, and that has nearly its name or mostly its values.
 */
export class RenamedKeys {
  private readonly suspicions = new Map<Key, Suspicion[]>();

  private readonly known: Map<Watched, Set<string>>;

  constructor(
    private readonly columns: Columns,
    private readonly fields: Watched[],
  ) {
    this.known = new Map(fields.map((field) => [field, new Set(field.values.map((text) => text.toLowerCase()))]));
  }

  /** Whether a row that has none of our keys still names an agent and a tag or a field's value, as if all were renamed. */
  looksLikeDecision(): boolean {
    const keysWith = (isAgent: boolean): [Key, unknown][] =>
      this.columns.unread.filter(([, value]) =>
        this.fields.some((field) => (field.name === "agent") === isAgent && this.isValueOf(field, value)),
      );
    const [agent] = keysWith(true);
    return agent !== undefined && keysWith(false).some((other) => other !== agent);
  }

  /** Call it for each decision, right after `columns` has read its row. */
  note(row: Entry): void {
    const { unread, values } = this.columns;
    for (const [key, value] of unread) {
      if (isBlank(value)) continue;
      const remaining = (this.suspicions.get(key) ?? this.suspect(key)).filter((suspicion) => {
        const { field, hasLikeName } = suspicion;
        if (!isBlank(values[field.index])) return false;
        // A row that says null has said that there is no value, so only a mistyped name counts against it.
        if (hasLikeName || (values[field.index] === undefined && this.isValueOf(field, value))) {
          suspicion.like++;
          suspicion.first ??= row;
        } else suspicion.unlike++;
        return suspicion.unlike - suspicion.like < CLEARED_AFTER;
      });
      this.suspicions.set(key, remaining);
      key.isWatched = remaining.length > 0;
    }
  }

  found(): RenamedKey[] {
    return [...this.suspicions].flatMap(([{ path }, suspicions]) =>
      suspicions.flatMap(({ field, like, unlike, first }) =>
        first && like > unlike ? [{ name: field.name, path, rows: like, first }] : [],
      ),
    );
  }

  /** Of a list, or of text such as `a, b`, the first item is enough. */
  private isValueOf(field: Watched, value: unknown): boolean {
    const first = Array.isArray(value) ? value[0] : value;
    if (typeof first !== "string" || first.length > LONGEST_VALUE) return false;
    return this.known.get(field)?.has((first.split(",", 1)[0] as string).trim().toLowerCase()) === true;
  }

  private suspect({ path }: Key): Suspicion[] {
    const lastKey = (whole: string): string => whole.slice(whole.lastIndexOf(".") + 1);
    return this.fields.map((field) => {
      const names = (this.columns.wanted[field.index]?.paths ?? []).slice(0, 1).map(lastKey);
      const meant = typoOf(lastKey(path), [field.name, ...names]);
      // Among short words, one letter often makes another word: `date` is not a slip for `data`, nor `agents` for `agent`.
      const hasLikeName = meant !== undefined && (meant.length > 5 || foldKey(meant) === foldKey(lastKey(path)));
      return { field, hasLikeName: hasLikeName && field.name !== "agent" && field.name !== "tags", like: 0, unlike: 0 };
    });
  }
}
