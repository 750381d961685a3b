import { own } from "../../scenario/records.js";
import { foldKey } from "../schema/near-keys.js";
import type { Mapping } from "../syntax/source.js";
import type { LogMap } from "./map.js";

/** One thing to find in each row, and the paths at which it may be, the best first. */
export interface Wanted {
  name: string;
  paths: string[];
  isMapped: boolean;
}

/** The names that a span fills from its own parts, and not from an attribute of that name. */
export const SPAN_NAMES = ["agent", "id", "time"];

const OTHER_PATHS: Record<string, string[]> = {
  agent: ["gen_ai.agent.id", "gen_ai.agent.name"],
  tags: ["required_capabilities"],
  id: ["request_id", "trace_id"],
  time: ["timestamp", "@timestamp", "ts", "startTimeUnixNano"],
};

/** Where one of our names is looked for. A mapping may give several paths, as `home|region`, for a key that was renamed. */
export function wantedAs(name: string, map: LogMap): Wanted {
  const mapped = own(map, name);
  if (mapped === undefined) {
    return { name, paths: [name, ...(own(OTHER_PATHS, name) ?? []), `attributes.${name}`], isMapped: false };
  }
  return { name, paths: [...new Set([mapped, ...mapped.split("|").map((path) => path.trim())])], isMapped: true };
}

/** A key that some row has had, with what was worked out when it was first met. */
export interface Key {
  /** From the top of the row, as the log spells it: `req.Region`. */
  path: string;
  /** Each wanted thing that it holds, by its index. `choice` says which of its paths this is. */
  holds: { index: number; choice: number; isExact: boolean }[];
  leadsToWanted: boolean;
  /** The keys inside it, if it has ever held an object. */
  inside: Map<string, Key> | undefined;
  /** While this is set, `Columns.unread` tells of it. Only a key that holds nothing wanted starts so. */
  isWatched: boolean;
}

/** Past this many different keys, they are taken to be data, such as ids, and no more are remembered. */
const MOST_KEYS = 5000;
const DEEPEST_UNWANTED = 6;
const OBJECT_START = /^\{\s*"/;

/**
 * Finds the wanted values in each row, in one pass over its keys. Letter case and separators do not count, and a key may
 * hold dots, so the path `req.region` finds `{"req": {"Region": 1}}` and `{"req.region": 1}`, in whichever row they come.
 */
export class Columns {
  /** Of the last row that was read, by the index of each wanted thing: its value, and the key that it came from. */
  readonly values: unknown[];
  readonly sources: Key[] = [];
  /** Of the last row: the wanted things that it spells in two ways, with different values. */
  readonly clashes: { index: number; paths: string[] }[] = [];
  /** Of the last row: each watched key, and its value. */
  readonly unread: [Key, unknown][] = [];
  /** Of the last row: a path on the way to a wanted one, whose text starts as JSON and cannot be parsed. */
  broken: string | undefined;
  /** Of the last row: how many keys were looked at. */
  keysMet = 0;
  private readonly keys: Key[] = [];
  private readonly top = new Map<string, Key>();
  private readonly paths: { index: number; choice: number; spellings: string[]; folded: string }[];
  /** The objects and lists that a wanted path goes through, folded. */
  private readonly parents: Set<string>;

  constructor(readonly wanted: Wanted[]) {
    this.values = wanted.map(() => undefined);
    this.paths = wanted.flatMap(({ paths }, index) =>
      paths.flatMap((path, choice) => {
        // `$.calls[0].agent` is `calls.0.agent`, unless a key is spelt just so.
        const spellings = [path, path.replace(/^\$?\./, "").replace(/\[(\d+)\]/g, ".$1")];
        return [...new Set(spellings.map(foldKey))].map((folded) => ({ index, choice, spellings, folded }));
      }),
    );
    const spellings = this.paths.flatMap((path) => path.spellings);
    this.parents = new Set(spellings.flatMap((path) => rootsOf(path).slice(0, -1).map(foldKey)));
    this.parents.delete("");
  }

  indexOf(name: string): number {
    return this.wanted.findIndex((wanted) => wanted.name === name);
  }

  /** The values, in an array that the next row overwrites. What a row lacks is undefined. */
  read(row: Mapping): unknown[] {
    const { values, clashes, unread } = this;
    for (let index = 0; index < values.length; index++) values[index] = undefined;
    if (clashes.length > 0) clashes.length = 0;
    if (unread.length > 0) unread.length = 0;
    this.keysMet = 0;
    this.broken = undefined;
    this.walk(row, this.top, undefined, 0);
    return values;
  }

  /** The paths of the values in the rows so far. */
  seenPaths(which: "all" | "unread"): string[] {
    const leaves = this.keys.filter(({ inside, path }) => !inside && path !== "");
    return leaves.filter(({ holds }) => which === "all" || holds.length === 0).map(({ path }) => path);
  }

  private walk(object: Mapping, known: Map<string, Key>, parent: Key | undefined, depth: number): void {
    const isList = Array.isArray(object);
    for (const name in object) {
      if (!isList) this.keysMet++;
      const key = known.get(name) ?? this.newKey(name, known, parent);
      if (!key) continue;
      const { holds } = key;
      let value = object[name];
      if (typeof value === "string" && holds.length === 0) value = this.unpacked(key, value);
      for (let at = 0; at < holds.length; at++) this.take(key, holds[at] as Key["holds"][number], value);
      if (typeof value === "object" && value !== null && (key.leadsToWanted || isListed(key, value, depth))) {
        key.inside ??= new Map();
        this.walk(value as Mapping, key.inside, key, depth + 1);
      } else if (key.isWatched) this.unread.push([key, value]);
    }
  }

  /** Docker, CloudWatch and tables keep an object as text. */
  private unpacked(key: Key, text: string): unknown {
    if (!(key.leadsToWanted || key.isWatched) || !OBJECT_START.test(text)) return text;
    try {
      return JSON.parse(text);
    } catch {
      if (key.leadsToWanted) this.broken = key.path;
      return text;
    }
  }

  private take(key: Key, found: Key["holds"][number], value: unknown): void {
    const { index } = found;
    const earlier = this.values[index];
    const rival = earlier === undefined ? undefined : this.sources[index];
    if (rival) {
      const other = rival.holds.find((one) => one.index === index) as typeof found;
      const isSamePath = other.choice === found.choice;
      // A mapping that is spelt exactly as one of two keys is how a user chooses between them.
      const isChosen = isSamePath && this.wanted[index]?.isMapped && other.isExact !== found.isExact;
      if (!isChosen && (isBlank(value) || isBlank(earlier))) {
        if (isBlank(value)) return;
      } else {
        if (isSamePath && !isChosen && JSON.stringify(value).toLowerCase() !== JSON.stringify(earlier).toLowerCase()) {
          this.clashes.push({ index, paths: [rival.path, key.path] });
        }
        if (isSamePath ? !found.isExact : found.choice > other.choice) return;
      }
    }
    this.values[index] = value;
    this.sources[index] = key;
  }

  private newKey(name: string, known: Map<string, Key>, parent: Key | undefined): Key | undefined {
    const isFull = this.keys.length >= MOST_KEYS;
    if (isFull && parent && !parent.leadsToWanted) return undefined;
    const path = parent ? `${parent.path}.${name}` : name;
    const folded = foldKey(path);
    const holds = this.paths
      .filter((one) => one.folded === folded)
      .map(({ index, choice, spellings }) => ({ index, choice, isExact: spellings.includes(path) }));
    const leadsToWanted = this.parents.has(folded);
    const key: Key = { path, holds, leadsToWanted, inside: undefined, isWatched: holds.length === 0 && !isFull };
    if (!isFull) this.keys.push(known.set(name, key).get(name) as Key);
    return key;
  }
}

/** Whether to look inside a value that holds nothing wanted, so that a message can list its keys. */
function isListed({ holds }: Key, value: object, depth: number): boolean {
  return holds.length === 0 && depth < DEEPEST_UNWANTED && !Array.isArray(value);
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === "";
}

/** The keys that a path may start with: `a.b` is a part of `a`, or a key of its own. */
export function rootsOf(path: string): string[] {
  return [...path.matchAll(/[.[]|$/g)].map(({ index }) => path.slice(0, index));
}
