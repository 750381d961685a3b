import { isDeepStrictEqual } from "node:util";
import type { Declared } from "../declared/fields.js";
import { Names } from "../declared/names.js";
import { foldKey } from "../schema/near-keys.js";
import { isFreeKey, type Mapping, type Path, type Source, valueAt } from "../syntax/source.js";
import { quote } from "../wording.js";
import { askForMap, type KeyMap, mapFlag, NO_KEY, type Pair, type Subject } from "./key-map.js";
import { type Candidate, type Field, type Layout, layoutOf, pathIn } from "./layout.js";

/** The words that people use for the fields of an agent, a step or a plan. */
export interface Vocabulary {
  subject: Subject;
  /** For each field, the keys that may hold it, best first. In `skills|tags`, neither is better. */
  words: Record<string, string[]>;
  /** The fields whose names are near other tools' words, such as `provisioned` beside `provisional`. */
  common: string[];
  /** Keys that plainly have no bearing on routing, and so are not worth naming as unread. */
  idle: string[];
}

/** Where one record has each field. A declared field is under `attributes.NAME`. */
export type Places = ReadonlyMap<string, Path>;

export const DECLARED = "attributes.";

const MOST_LAYOUTS = 10_000;

/** Lists of keys as a tree, so that finding a record's layout builds no text. */
interface Branch {
  next: Map<string, Branch>;
  layout?: Layout;
  /** The answer for every record with these keys, where their values make no difference to it. */
  places?: Places;
  file?: number;
}

/** Finds our fields in the user's records: under any spelling, under other usual words, or where `--map` says. */
export class RecordReader {
  private readonly fields: Field[];
  private readonly declared: Names;
  private readonly unread = new Set<string>();
  private tree: Branch = { next: new Map() };
  private layouts = 0;
  private file = 0;

  constructor(
    readonly vocabulary: Vocabulary,
    declared: Declared,
    readonly map: KeyMap,
  ) {
    const { subject, words, common } = vocabulary;
    this.declared = Names.ofKeys(Object.keys(declared));
    // A declared field called `skills` or `status` is the user's own, and no longer another word for one of ours.
    const isFree = (word: string): boolean => !this.isDeclared(word);
    const ours = Object.entries(words).map(([name, ranks]) => ({
      name,
      words: ranks.map((rank, at) => rank.split("|").filter((word) => at === 0 || name === "id" || isFree(word))),
      isCommon: common.includes(name),
      pair: map.pairFor(subject, name),
    }));
    const theirs = Object.keys(declared).map((name) => ({
      name: DECLARED + name,
      words: [[name, `attributes_${name}`]],
      isCommon: true,
      pair: map.pairFor(subject, name, true),
    }));
    this.fields = [...ours, ...theirs];
  }

  isDeclared(key: string): boolean {
    return this.declared.find(key) !== undefined;
  }

  pairOf(field: string): Pair | undefined {
    return this.fields.find(({ name }) => name === field)?.pair;
  }

  /** The flag that would give this field from that key. */
  flagFor(field: string, path: string): string {
    return mapFlag(this.map.nameFor(this.vocabulary.subject, field.replace(DECLARED, "")), path);
  }

  /** What these keys may hold, whatever their values. It notes and refuses nothing, so it serves to tell what a file is. */
  layoutAmong(keys: string[]): Layout {
    return this.branchFor(keys).layout;
  }

  placesIn(record: Source): Places {
    const keys = Object.keys(record.value as Mapping);
    const branch = this.branchFor(keys);
    if (branch.places && branch.file === this.file) return branch.places;
    const { candidates, slip } = branch.layout;
    // Until a path of `--map` has been found somewhere, it is more likely that which is mistyped.
    const pair = slip?.field.pair;
    if (slip && !(pair?.paths.includes(slip.meant) && !this.map.hasMatched(pair))) {
      const flag = (path: string): string => this.flagFor(slip.field.name, path);
      const unread = flag(slip.field.name === "tags" ? NO_KEY : `${slip.meant}|${NO_KEY}`);
      const advice = `Correct it, or give ${flag(slip.key)}. If it means something else, give ${unread}.`;
      askForMap(record, slip.key, `unknown key ${quote(slip.key)}. Did you mean ${quote(slip.meant)}? ${advice}`);
    }
    const places = new Map<string, Path>();
    const read = new Set<unknown>();
    for (const [field, ranks] of candidates) {
      const found = this.bestOf(record, field, ranks);
      if (found[0]) places.set(field, found[0]);
      for (const [key] of found) read.add(key);
    }
    for (const key of keys) if (!read.has(key) && !isFreeKey(record, key)) this.unread.add(key);
    if ([...candidates.values()].every((ranks) => isSure(ranks.flat())))
      Object.assign(branch, { places, file: this.file });
    return places;
  }

  noteUnread(key: PropertyKey): void {
    this.unread.add(String(key));
  }

  /** The keys that were not read, each given once. */
  takeUnread(): string[] {
    const idle = this.vocabulary.idle.map(foldKey);
    const keys = [...this.unread].filter((key) => !idle.includes(foldKey(key)));
    this.unread.clear();
    // A layout names its unread keys only when it is first met, and the next file may have the same.
    this.file++;
    return keys;
  }

  /** The paths of the best rank that has a value, with one that is not empty first. Those that are not must agree. */
  private bestOf(record: Source, field: string, ranks: Candidate[][]): Path[] {
    const isOnly = isSure(ranks.flat());
    for (const rank of ranks) {
      const found = rank.flatMap(({ path: given, pair }) => {
        const path = pathIn(record.value, given);
        if (path && pair) this.map.noteMatch(pair);
        const value = path && valueAt(record.value, path);
        return path && (isOnly || !isPassedOver(field, value)) ? { path, value } : [];
      });
      const filled = found.filter(({ value }) => !isEmpty(value));
      const [first] = filled;
      const rival = filled.find(({ value }) => !isDeepStrictEqual(value, first?.value));
      if (first && rival) {
        const [one, other] = [first.path.join("."), rival.path.join(".")];
        const isOneWord = foldKey(one) === foldKey(other);
        const advice = isOneWord ? "Keep one." : `Say which to read, as with ${this.flagFor(field, one)}.`;
        askForMap(record, rival.path[0], `${quote(one)} and ${quote(other)} differ. ${advice}`);
      }
      if (found.length > 0) return [...filled, ...found].map(({ path }) => path);
    }
    return [];
  }

  private branchFor(keys: string[]): Branch & { layout: Layout } {
    if (this.layouts > MOST_LAYOUTS) [this.tree, this.layouts] = [{ next: new Map() }, 0];
    let branch = this.tree;
    for (const key of keys) {
      let next = branch.next.get(key);
      if (!next) {
        next = { next: new Map() };
        branch.next.set(key, next);
      }
      branch = next;
    }
    if (!branch.layout) {
      this.layouts++;
      this.map.noteKeys(keys);
      branch.layout = layoutOf(keys, this.fields);
    }
    return branch as Branch & { layout: Layout };
  }
}

function isSure(candidates: Candidate[]): boolean {
  return candidates.length === 1 && candidates[0]?.path.length === 1;
}

/** A null gives way to another key. So does `capabilities: { streaming: true }`, which holds no tags. */
function isPassedOver(field: string, value: unknown): boolean {
  return value === null || (field === "tags" && typeof value === "object" && !Array.isArray(value));
}

export function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
}
