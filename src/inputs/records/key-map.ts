import { UsageError } from "../../scenario/usage-error.js";
import { foldKey, nearestKey } from "../schema/near-keys.js";
import { refuseAt, type Source } from "../syntax/source.js";
import { quote } from "../wording.js";

/** What a record describes. In `--map`, it may stand before a name: `agent.id=name`. */
export type Subject = "agent" | "step" | "plan";

/** In place of a path, it says that no key holds the field: `--map tags=-`. */
export const NO_KEY = "-";

/** The fields that `--map` takes by several names. Where two are given, the first here is the one that is meant. */
const NAMES: Record<string, string[]> = {
  "agent.tags": ["capabilities", "tags"],
  "step.tags": ["required_capabilities", "tags", "capabilities"],
  "plan.steps": ["steps", "tasks"],
  "plan.id": ["plan_id", "id"],
};

/** One `NAME=PATH` of `--map`, as it bears on one field. */
export interface Pair {
  name: string;
  /** `a|b` gives two, and the first that a record has is read. */
  paths: string[];
  /** Whether it is meant for other records first, and so is read only where these lack the field's own key. */
  isFallback: boolean;
}

export interface KeyMapOptions {
  /** It comes from routecheck.yaml, which serves every run, so a pair need not fit this run's files. */
  isShared?: boolean;
  /** The names that both a step and an agent have, if this run reads steps. Standing alone, these are the step's. */
  stepNames?: string[];
}

/** A file that cannot be read until `--map` settles what a key holds. It is never taken for one damaged plan. */
export class NeedsMap extends UsageError {}

/** `--map`, for fleets, plans and tasks: which of the user's keys holds each of our fields. */
export class KeyMap {
  private readonly known = new Set<string>();
  private readonly matched = new Set<string>();
  private readonly keysSeen = new Set<string>();

  constructor(
    private readonly pairs: Record<string, string> = {},
    private readonly options: KeyMapOptions = {},
  ) {}

  get isShared(): boolean {
    return this.options.isShared ?? false;
  }

  pairFor(subject: Subject, field: string, isDeclared = false): Pair | undefined {
    const bare = (!isDeclared && NAMES[`${subject}.${field}`]) || [field];
    const spellings = [...bare.map((name) => `${subject}.${name}`), ...bare].map(foldKey);
    const names = spellings.flatMap((spelling) => Object.keys(this.pairs).filter((name) => foldKey(name) === spelling));
    for (const name of [...names, field]) this.known.add(name);
    const [name] = names;
    if (name === undefined) return undefined;
    const paths = (this.pairs[name] as string).split("|").map((path) => path.trim());
    if (paths.includes(NO_KEY)) this.matched.add(name);
    const isFallback = name === "capabilities" ? subject === "step" : subject !== "step" && this.isOfSteps(name);
    return { name, paths, isFallback };
  }

  /** The name by which `--map` reaches this field and no other. */
  nameFor(subject: Subject, field: string): string {
    if (subject === "agent" && field === "tags") return "capabilities";
    return subject !== "step" && this.isOfSteps(field) ? `${subject}.${field}` : field;
  }

  noteMatch({ name }: Pair): void {
    this.matched.add(name);
  }

  hasMatched({ name }: Pair): boolean {
    return this.matched.has(name);
  }

  noteKeys(keys: string[]): void {
    for (const key of keys) if (this.keysSeen.size < 1000) this.keysSeen.add(key);
  }

  /** Call it once all the files are read. `others` are the names that some other reader answers for. */
  refuseUnmatched(others: string[] = []): void {
    const name = Object.keys(this.pairs).find((given) => !this.matched.has(given) && !others.includes(given));
    if (name === undefined || this.isShared) return;
    if (this.known.size === 0)
      throw new UsageError("--map needs a log, a fleet or a plan: give --recording, --fleet or --plan.");
    if (!this.known.has(name)) {
      const names = [...this.known].filter((known) => !known.includes(".")).join(", ");
      throw new UsageError(`--map: ${quote(name)} is no field of these files. Their fields are ${names}.`);
    }
    const path = this.pairs[name] as string;
    const nearest = nearestKey(path, [...this.keysSeen]);
    const advice =
      nearest === path
        ? ` If the fleet's key is meant, write agent.${name}=${path}.`
        : nearest && ` The nearest key is ${quote(nearest)}.`;
    throw new UsageError(`--map: ${quote(`${name}=${path}`)} matches nothing.${advice ?? ""}`);
  }

  private isOfSteps(name: string): boolean {
    return this.options.stepNames?.includes(name) ?? false;
  }
}

/** `--map NAME=PATH`, as it can be pasted into a shell. */
export function mapFlag(name: string, path: string): string {
  const pair = `${name}=${path}`;
  return `--map ${/^[\w.=/-]+$/.test(pair) ? pair : `'${pair.slice(0, 200).replaceAll("'", "'\\''")}'`}`;
}

export function askForMap(source: Source, key: PropertyKey | undefined, cause: string): never {
  try {
    return refuseAt(source, [], cause, key === undefined ? [] : [key]);
  } catch (error) {
    throw new NeedsMap((error as Error).message);
  }
}
