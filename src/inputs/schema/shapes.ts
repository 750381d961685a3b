import * as z from "zod";
import type { Path } from "../syntax/source.js";

type Shape = z.core.JSONSchema.JSONSchema;

const described = new WeakMap<z.ZodType, Shape>();

/** What a schema allows at a path, as JSON Schemas: one for each alternative. */
export function shapesAt(schema: z.ZodType, path: Path): Shape[] {
  const root = described.get(schema) ?? z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  described.set(schema, root);
  const alternatives = (shape: unknown): Shape[] => {
    if (typeof shape !== "object" || shape === null) return [];
    const { $ref, anyOf = [], oneOf = [], allOf = [] } = shape as Shape;
    if ($ref) return alternatives($ref === "#" ? root : root.$defs?.[$ref.replace("#/$defs/", "")]);
    return [shape as Shape, ...[...anyOf, ...oneOf, ...allOf].flatMap(alternatives)];
  };
  const step = ({ items, properties = {}, additionalProperties }: Shape, key: PropertyKey): unknown => {
    if (typeof key === "number") return items;
    return Object.hasOwn(properties, key) ? properties[String(key)] : additionalProperties;
  };
  return path.reduce<Shape[]>(
    (shapes, key) => shapes.flatMap((shape) => alternatives(step(shape, key))),
    alternatives(root),
  );
}

export function keysAt(schema: z.ZodType, path: Path): string[] {
  return [...new Set(shapesAt(schema, path).flatMap(({ properties = {} }) => Object.keys(properties)))];
}
