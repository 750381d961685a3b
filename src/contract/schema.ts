import * as z from "zod";
import { type Key, mapOf, nameSchema } from "./key.js";
import type { ContractMap } from "./types.js";

export type ContractSchema = z.ZodObject & z.ZodType<ContractMap>;

/** Puts the keys' schemas together. A key named `timeline.queue` becomes a part of the key `timeline`. */
export function schemaOf(keys: readonly Key[]): ContractSchema {
  const shapeOf = (prefix: string): Record<string, z.ZodType> =>
    Object.fromEntries(
      keys
        .filter(({ name }) => name.startsWith(prefix) && !name.includes(".", prefix.length))
        .map(({ name, schema }) => [name.slice(prefix.length), withParts(schema, shapeOf(`${name}.`))]),
    );
  const words = z.union([nameSchema, z.array(nameSchema).min(1).transform(String)]);
  return mapOf(
    {
      extends: words.meta({ description: "A preset, features, or both: basic,soft-pins", default: "basic" }),
      ...shapeOf(""),
      skip: z.array(nameSchema).describe("Invariants that are not judged"),
    },
    "What a router promises",
  ) as unknown as ContractSchema;
}

function withParts(schema: z.ZodType, parts: Record<string, z.ZodType>): z.ZodType {
  return Object.keys(parts).length > 0 ? mapOf(parts, "").meta(schema.meta() ?? {}) : schema;
}

/** A written value with the defaults that its schema gives. A map that is absent and has no default stays absent. */
export function withDefaults(schema: z.ZodType, written: unknown): unknown {
  if (schema instanceof z.ZodOptional) return withDefaults(schema.unwrap() as z.ZodType, written);
  const value = written ?? schema.meta()?.default;
  if (value === undefined || !(schema instanceof z.ZodObject)) return value;
  const parts = Object.entries(schema.shape).map(([name, part]) => [
    name,
    withDefaults(part, Reflect.get(value as object, name)),
  ]);
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}
