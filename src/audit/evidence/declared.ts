import type { Contract } from "../../contract/contract.js";
import { Names } from "../../inputs/declared/names.js";
import { Unreadable, type ValueReader, valueReader } from "../../inputs/declared/value.js";
import { isMapping } from "../../inputs/syntax/source.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Pattern } from "../pattern.js";

/** Gives a contract's own fields one meaning in a ledger's patterns and in a log's lines: `EU` is the listed `eu` in both. */
export class DeclaredFields {
  private readonly readers: Map<string, ValueReader>;
  private readonly itemReaders: Map<string, ValueReader>;
  private readonly declared: Names;

  constructor({ fields }: Contract) {
    const listed = Object.entries({ ...fields.agent, ...fields.step });
    this.readers = new Map(listed.map(([name, values]) => [name, valueReader(values)]));
    this.itemReaders = new Map(listed.map(([name, values]) => [name, valueReader(values.flat())]));
    this.declared = Names.ofKeys(this.readers.keys());
  }

  /** A pattern for a line, with each declared field and its values spelt as the contract lists them. */
  inLine(pattern: Pattern | undefined): Pattern | undefined {
    if (!isMapping(pattern)) return pattern;
    const parts = Object.entries(pattern as Record<string, Pattern>);
    return Object.fromEntries(parts.map(([key, part]) => [this.nameOf(key), this.inField(this.nameOf(key), part)]));
  }

  inField(field: string, pattern: Pattern): Pattern {
    if (Array.isArray(pattern)) return pattern.map((item) => this.inField(field, item));
    if (isMapping(pattern)) {
      // On a field of text, `includes` takes part of a value, which is no value of the field.
      const holdsValues = (test: string): boolean =>
        test === "among" || (test === "includes" && this.holdsLists(field));
      const tests = Object.entries(pattern as Record<string, Pattern>);
      return Object.fromEntries(
        tests.map(([test, part]) => [test, holdsValues(test) ? this.inField(field, part) : part]),
      );
    }
    const read = this.itemReaders.get(field)?.(pattern);
    if (read instanceof Unreadable) throw new UsageError(`The ledger's pattern for ${field}: ${read.cause}`);
    return read === undefined ? pattern : read;
  }

  /**
   * A reader of lines, which finds these keys in any letter case, and reads the declared fields among them. It gives an
   * `Unreadable` for a line with a value that cannot be read.
   */
  lineReader(keys: string[]): (line: unknown) => unknown {
    const names = Names.ofKeys(keys);
    const readers = [...this.readers].filter(([name]) => keys.includes(name));
    return (line) => {
      if (!isMapping(line)) return line;
      const read = { ...line };
      for (const key in line) {
        const name = names.find(key);
        if (name !== undefined) read[name] ??= line[key];
      }
      for (const [name, reader] of readers) {
        if (read[name] === undefined) continue;
        const value = reader(read[name]);
        if (value instanceof Unreadable) return new Unreadable(`${name}: ${value.cause}`);
        read[name] = value;
      }
      return read;
    };
  }

  /** The declared field that a key names, or else the key itself. */
  nameOf(key: string): string {
    return this.declared.find(key) ?? key;
  }

  private holdsLists(field: string): boolean {
    return Array.isArray(this.readers.get(field)?.([]));
  }
}
