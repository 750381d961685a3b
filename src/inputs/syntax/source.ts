import { quote, refuse } from "../wording.js";

export type Path = readonly PropertyKey[];
export type Mapping = Record<string, unknown>;

/** Parsed data that still knows where each part of it was written. */
export interface Source {
  file: string;
  value: unknown;
  /** Where `value` sits in its document. */
  root?: Path;
  /** The line of a part of the document, or of the nearest part around it. */
  lineOf(path: Path): number | undefined;
  /** How a number or a boolean was spelt, where the syntax tells: `007` is a fine id. */
  spelling?(path: Path): string | undefined;
  /** In a table: the decimal mark that its numbers use, if they show it. */
  decimalMark?: "." | ",";
  /** Where unknown keys are dropped and not refused, as in a log: it is told of each. */
  ignored?(key: string): void;
}

export function isMapping(value: unknown): value is Mapping {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function has(value: unknown, ...anyOf: string[]): boolean {
  return isMapping(value) && anyOf.some((key) => Object.hasOwn(value, key));
}

/** As in a Compose file, a key at the top that starts with `x-` is the writer's own: a place for YAML anchors. */
export function isFreeKey({ root = [] }: Source, key: string): boolean {
  return root.length === 0 && key.startsWith("x-");
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (part, key) =>
      typeof part === "object" && part !== null && Object.hasOwn(part, key) ? Reflect.get(part, key) : undefined,
    value,
  );
}

export function inside(source: Source, ...path: Path): Source {
  // Written out, since spreading the source takes several times as long, and this runs for every step of every plan.
  const { file, lineOf, spelling, decimalMark, ignored } = source;
  return {
    file,
    value: valueAt(source.value, path),
    root: fromRoot(source, path),
    lineOf,
    spelling,
    decimalMark,
    ignored,
  };
}

/** Each entry of a list. Anything else is one entry. */
export function entriesOf(source: Source): Source[] {
  return Array.isArray(source.value) ? source.value.map((_, index) => inside(source, index)) : [source];
}

export function fromRoot({ root }: Source, path: Path): Path {
  return root ? [...root, ...path] : path;
}

export function refuseAt(source: Source, path: Path, cause: string, linePath: Path = path): never {
  const place = pathText(fromRoot(source, path));
  return refuse(source.file, source.lineOf(fromRoot(source, linePath)), place ? `${place}: ${cause}` : cause);
}

function pathText(path: Path): string {
  const parts = path.map((key) => {
    if (typeof key === "number") return `[${key}]`;
    return /^[\w$-]{1,60}$/.test(String(key)) ? `.${String(key)}` : `[${quote(String(key))}]`;
  });
  return parts.join("").replace(/^\./, "");
}
