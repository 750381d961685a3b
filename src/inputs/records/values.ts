import * as z from "zod";
import { readList } from "../schema/printed-list.js";
import { readBoolean, readNumber } from "../schema/typed-text.js";
import { validate } from "../schema/validate.js";
import { isNull } from "../syntax/cells.js";
import { inside, isMapping, type Mapping, type Path, type Source, valueAt } from "../syntax/source.js";

const tagsSchema = z.array(z.string());

export function rawAt({ value }: Source, path: Path): unknown {
  return path.length === 1 ? (value as Mapping)[path[0] as string] : valueAt(value, path);
}

/** The value at a path, as its schema wants it, or undefined if it is blank. One that cannot be read is refused. */
export function readAt<T>(record: Source, path: Path, schema: z.ZodType<T>): T | undefined {
  const value = rawAt(record, path);
  if (value === null || value === undefined || value === "") return undefined;
  const { type } = (schema instanceof z.ZodOptional ? (schema.unwrap() as z.ZodType) : schema).def;
  if (typeof value === "string" && type === "string") return value as T;
  if (typeof value === "string" && isNull(value)) return undefined;
  // `validate` reads text too, but by way of an error, which is slow for every cell of a table.
  const quick = schema.safeParse(typeof value === "string" ? fromText(value, type, record) : value);
  return quick.success ? quick.data : validate(inside(record, ...path), schema);
}

/** Whether `readAt` would read it. */
export function canRead(record: Source, path: Path, schema: z.ZodType): boolean {
  try {
    readAt(record, path, schema);
    return true;
  } catch {
    return false;
  }
}

function fromText(text: string, type: string, { decimalMark }: Source): unknown {
  if (type === "boolean") return readBoolean(text) ?? text;
  if (type === "number") return readNumber(text, decimalMark) ?? text;
  return (type === "array" && readList(text)) || text;
}

/** A list of tags, one text that lists them, or a list of maps that each have a `name` or an `id`. */
export function tagsAt(record: Source, path: Path): string[] {
  const value = rawAt(record, path);
  if (!Array.isArray(value)) return readAt(record, path, tagsSchema) ?? [];
  if (value.every((tag) => typeof tag === "string")) return value;
  const names = value.map((tag) => (isMapping(tag) ? (tag.id ?? tag.name ?? tag) : tag));
  return validate({ ...inside(record, ...path), value: names }, tagsSchema);
}
