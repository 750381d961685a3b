// Reads the JSON Schemas that frameworks send, and Gemini's own kind, which has `OBJECT`, `nullable` and `any_of`.
import { isRecord, type Json, list, record, records, string } from "../apis/json.js";

/** A place for one string, number or boolean. */
export interface Field {
  /** As "/messages/[]/recipient". */
  path: string;
  type: string;
  /** All that it may hold, if the schema lists that. */
  values?: unknown[];
  /** Values that a framework may want beside a name: a word from an example, `true`, or the highest confidence. */
  likely: unknown[];
}

/** A schema may refer to itself, so a walk through one ends after this many steps. */
const MOST_STEPS = 5000;
export const MOST_DEPTH = 8;

/** The plain schemas that a value at some place may keep to. Each has one `type` in lower case, and no reference. */
export type Variants = (schema: unknown) => Json[];

export function variantsIn(root: Json): Variants {
  let steps = 0;
  function variants(given: unknown, depth = 0): Json[] {
    if (++steps > MOST_STEPS || depth > MOST_DEPTH) return [];
    const { $ref, ref = $ref, allOf, oneOf, any_of = oneOf, anyOf = any_of, nullable, ...schema } = record(given);
    const orNull = nullable === true ? [{ type: "null" }] : [];
    if (ref || allOf || anyOf) {
      const parts = [...(ref ? [referredTo(string(ref), root)] : []), ...records(allOf)];
      const whole = parts.reduce(merged, schema);
      const options = anyOf ? records(anyOf).map((option) => merged(whole, option)) : [whole];
      return [...options.flatMap((option) => variants(option, depth + 1)), ...orNull];
    }
    const values = "const" in schema ? [schema.const] : Array.isArray(schema.enum) ? schema.enum : undefined;
    const implied = schema.properties ? "object" : schema.items ? "array" : "string";
    const types = [schema.type ?? implied].flat().map((type) => string(type).toLowerCase());
    return [...types.map((type) => ({ ...schema, type, enum: type === "null" ? undefined : values })), ...orNull];
  }
  return (schema) => variants(schema);
}

function referredTo(ref: string, root: Json): Json {
  const keys = ref.split("/").slice(1);
  return keys.reduce((inner, key) => record(inner[key.replaceAll("~1", "/").replaceAll("~0", "~")]), root);
}

function merged(one: Json, other: Json): Json {
  const both = { ...one, ...other };
  if (!isRecord(one.properties)) return both;
  const required = [...list(one.required), ...list(other.required)];
  return { ...both, properties: { ...one.properties, ...record(other.properties) }, required };
}

/** Every field of a schema. One that several variants have may hold what any of them allows. */
export function fieldsOf(schema: unknown, variants = variantsIn(record(schema)), at = ""): Field[] {
  const fields = new Map<string, Field>();
  function visit(schema: unknown, path: string, depth: number): void {
    for (const variant of depth > MOST_DEPTH ? [] : variants(schema)) {
      const { type, properties, items, enum: values } = variant;
      if (type === "object") {
        for (const [key, inner] of Object.entries(record(properties))) visit(inner, `${path}/${key}`, depth + 1);
      } else if (type === "array") visit(items, `${path}/[]`, depth + 1);
      else if (type !== "null") {
        const known = fields.get(path) ?? { path, type: string(type), values: [], likely: likelyIn(variant) };
        fields.set(path, { ...known, values: Array.isArray(values) ? known.values?.concat(values) : undefined });
      }
    }
  }
  visit(schema, at, 0);
  return [...fields.values()];
}

function likelyIn({ type, maximum, alternatives }: Json): unknown[] {
  if (type === "boolean") return [true];
  if (type === "string") return list(alternatives);
  return maximum !== undefined ? [maximum] : type === "integer" ? [100] : [1, 100];
}

export function fieldAt(schema: Json, path: string): Field | undefined {
  return fieldsOf(schema).find((field) => field.path === path);
}
