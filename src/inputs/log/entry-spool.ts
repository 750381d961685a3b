import type { Entry, LogFile } from "./entry.js";
import { Spool } from "./spool.js";

/** Entries that wait on disk until something later in the log has been read. */
export class EntrySpool {
  private readonly spool = new Spool();
  private readonly files = new Map<LogFile, number>();

  add({ file, line, value, text, isPartial, rivals }: Entry): void {
    if (!this.files.has(file)) this.files.set(file, this.files.size);
    const json = text?.replaceAll("\n", " ") ?? JSON.stringify(value);
    this.spool.add(
      `${this.files.get(file)} ${line} ${isPartial ? 1 : 0} ${rivals ? JSON.stringify(rivals) : ""}\t${json}`,
    );
  }

  /** The entries in the order added, some at a time. The spool is then closed. */
  *drain(): Generator<Entry[]> {
    const files = [...this.files.keys()];
    const entryOf = (held: string): Entry => {
      const [file, line, isPartial] = held.split(" ", 3).map(Number) as [number, number, number];
      const tab = held.indexOf("\t");
      const text = held.slice(tab + 1);
      const rivals = held[tab - 1] === "]" ? JSON.parse(held.slice(held.indexOf("["), tab)) : undefined;
      return { file: files[file] as LogFile, line, value: JSON.parse(text), text, isPartial: isPartial === 1, rivals };
    };
    try {
      for (const lines of this.spool.read()) yield lines.map(entryOf);
    } finally {
      this.close();
    }
  }

  close(): void {
    this.spool.close();
  }
}
