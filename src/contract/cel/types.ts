import { Duration, Timestamp, TypeName } from "./values.js";

export type Kind = "bool" | "number" | "string" | "list" | "map" | "null" | RareKind | "any";

/** No field holds one of these. Only a literal or a function gives one. */
type RareKind = "bytes" | "timestamp" | "duration" | "type";

/**
 * What is known of a value when its expression is compiled. It is no guarantee: an absent field is null, and a user's
 * file may hold what the contract does not list. So each operation checks its operands again when it runs.
 */
export interface Type {
  kind: Kind;
  /** CEL would call it an int, as it does `7` and `size(x)`. Arithmetic on two such numbers is exact, or fails. */
  whole?: boolean;
  /** The likely length of a list, a map or a string, from which the cost is estimated. */
  size: number;
  /** The items of a list, or the values of a map. */
  item?: Type;
  /** The keys of a map that is written in the expression. Those of a map in a field are always text. */
  key?: Type;
  /** Set for a record, such as `agent.profile`, so that a mistyped key is refused when the expression is compiled. */
  fields?: Readonly<Record<string, Type>>;
}

/** Assumed where the contract does not show a length. */
const USUAL_SIZE = 5;

export const BOOL: Type = { kind: "bool", size: 1 };
export const NUMBER: Type = { kind: "number", size: 1 };
export const WHOLE: Type = { ...NUMBER, whole: true };
export const STRING: Type = { kind: "string", size: USUAL_SIZE };
/** A key of a map in a field. It is its own object so that a message can say why it is text. */
export const FIELD_KEY: Type = { ...STRING };
export const NULL: Type = { kind: "null", size: 0 };
export const BYTES: Type = { kind: "bytes", size: USUAL_SIZE };
export const TIMESTAMP: Type = { kind: "timestamp", size: 1 };
export const DURATION: Type = { kind: "duration", size: 1 };
export const TYPE: Type = { kind: "type", size: 1 };
export const ANY: Type = { kind: "any", size: USUAL_SIZE };

export const listOf = (item: Type, size: number = USUAL_SIZE): Type => ({ kind: "list", size, item });
export const mapOf = (item: Type, size: number = USUAL_SIZE): Type => ({ kind: "map", size, item });
export const record = (fields: Record<string, Type>): Type => ({ ...mapOf(ANY, Object.keys(fields).length), fields });

export const NOUNS: Record<Kind, string> = {
  bool: "true or false",
  number: "a number",
  string: "text",
  list: "a list",
  map: "a map",
  null: "null",
  bytes: "bytes",
  timestamp: "a timestamp",
  duration: "a duration",
  type: "a type",
  any: "a value",
};

export function kindOf(value: unknown): Kind {
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return "number";
  if (typeof value === "string") return "string";
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "list";
  if (value instanceof Timestamp) return "timestamp";
  if (value instanceof Duration) return "duration";
  if (value instanceof Uint8Array) return "bytes";
  return value instanceof TypeName ? "type" : "map";
}

export function typeOf(value: unknown): Type {
  const kind = kindOf(value);
  if (kind !== "list" && kind !== "map") return { kind, size: typeof value === "string" ? value.length : 1 };
  const items = Object.values(value as object);
  return { kind, size: items.length, item: either(items.map(typeOf)) };
}

/** The type of a value that is one of these. */
export function either(types: readonly Type[]): Type {
  const present = types.filter(({ kind }) => kind !== "null");
  const [first = NULL] = present;
  if (present.every((type) => type === first)) return first;
  const size = present.reduce((most, type) => Math.max(most, type.size), 0);
  if (present.some(({ kind }) => kind !== first.kind)) return { kind: "any", size };
  return {
    kind: first.kind,
    size,
    ...(present.every(({ whole }) => whole) && { whole: true }),
    ...(first.item && { item: either(present.map(({ item = ANY }) => item)) }),
    ...(present.some(({ key }) => key) && { key: either(present.map(keyOf)) }),
  };
}

/** The type of a list's items or a map's values. Those of an empty one, such as `[]`, may be anything. */
export function itemOf({ item }: Type): Type {
  return item && item.kind !== "null" ? item : ANY;
}

/** The type of a map's keys. Those of `{}` may be anything. */
export function keyOf({ kind, key = FIELD_KEY }: Type): Type {
  return kind === "map" && key.kind !== "null" ? key : ANY;
}

export function mayBe({ kind }: Type, ...kinds: Kind[]): boolean {
  return kind === "any" || kinds.includes(kind);
}

/** Whether two values could ever be equal. */
export function comparable(first: Type, second: Type): boolean {
  if (mayBe(first, "null") || mayBe(second, "null")) return true;
  return first.kind === second.kind && (!first.item || comparable(itemOf(first), itemOf(second)));
}
