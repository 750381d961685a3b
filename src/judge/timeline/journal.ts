let tableCount = 0;

/** Names one thing that is remembered through a timeline, such as each agent's load. The values live in a `Journal`. */
export class Table<Value> {
  declare readonly value: Value;
  readonly index = tableCount++;
}

interface Entry {
  value: unknown;
  /** How many writes the journal had had, counting this one. */
  version: number;
  /** The entry that this one replaced. */
  previous: Entry | undefined;
  /** A shortcut to the entry `span` before this one, so that an early state of a long timeline is quick to read. */
  shortcut: Entry | undefined;
  span: number;
}

/** Two shortcuts of one length make a longer one. Spans are then 1, 3, 7, 15 and so on, and a search takes log n hops. */
function entryAfter(previous: Entry | undefined, value: unknown, version: number): Entry {
  const far = previous?.shortcut;
  return far && far.span === previous.span
    ? { value, version, previous, shortcut: far.shortcut, span: 2 * far.span + 1 }
    : { value, version, previous, shortcut: previous, span: 1 };
}

type Rows = Map<string, Entry | undefined>;

/**
 * The values of every table through one timeline. A write keeps the value that it replaces, so any earlier state can be
 * read by its version number, and nothing is copied to remember one.
 */
export class Journal {
  version = 0;
  private readonly tables: (Rows | undefined)[] = new Array(tableCount);

  read<Value>(table: Table<Value>, key: string, version: number): Value | undefined {
    let entry = this.tables[table.index]?.get(key);
    while (entry !== undefined && entry.version > version)
      entry = entry.shortcut && entry.shortcut.version > version ? entry.shortcut : entry.previous;
    return entry?.value as Value | undefined;
  }

  write<Value>(table: Table<Value>, key: string, value: Value | undefined): void {
    this.tables[table.index] ??= new Map();
    const rows = this.tables[table.index] as Rows;
    rows.set(key, entryAfter(rows.get(key), value, ++this.version));
    this.trial?.push([rows, key]);
  }

  /** The writes since `attempt` was called. */
  private trial: [Rows, key: string][] | undefined;

  /** Runs `work`, and undoes its writes unless it returns true. */
  attempt(work: () => boolean): boolean {
    const writes: [Rows, string][] = [];
    this.trial = writes;
    const isKept = work();
    this.trial = undefined;
    if (!isKept) for (const [rows, key] of writes) rows.set(key, rows.get(key)?.previous);
    return isKept;
  }
}
