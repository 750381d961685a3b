import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import * as z from "zod";
import { object } from "../../../../test/support/stand-in-model.js";
import { fill } from "./fill.js";

const tree = z.object({
  label: z.string(),
  get children() {
    return z.array(tree);
  },
  get parent() {
    return tree.nullable();
  },
});
const rich = z.object({
  long: z.string().min(30),
  short: z.string().max(2),
  id: z.uuid(),
  at: z.iso.datetime(),
  count: z.int().gt(3),
  share: z.number().gt(0).lt(1),
  kind: z.literal("x"),
  maybe: z.string().nullable(),
  optional: z.number().optional(),
  pair: z.tuple([z.string(), z.number()]),
  some: z.array(z.enum(["a", "b"])).min(2),
  either: z.discriminatedUnion("is", [
    z.object({ is: z.literal(1) }),
    z.object({ is: z.literal(2), more: z.boolean() }),
  ]),
  both: z.intersection(z.looseObject({ a: z.string() }), z.looseObject({ b: z.string() })),
  tree,
});

test.each([true, false])("what is filled in keeps to its schema (sparse: %s)", (sparse) => {
  const schema = z.toJSONSchema(rich);
  const value = fill(schema, { text: "Some words.", done: false, sparse });
  expect(rich.safeParse(value).error).toBeUndefined();
  expect(new Ajv2020({ strict: false, validateFormats: false }).validate(schema, value)).toBe(true);
  expect("optional" in value).toBe(!sparse);
});

test("Gemini's own kind of schema is read", () => {
  const properties = {
    to: { type: "STRING", nullable: true },
    list: { type: "ARRAY", minItems: "1", items: { type: "INTEGER" } },
    either: { any_of: [{ type: "BOOLEAN" }, { type: "STRING" }] },
  };
  const filled = (names) =>
    fill({ type: "OBJECT", properties }, { text: "x", done: false, naming: { path: "/to", names } });
  expect([filled(["b"]), filled([])]).toEqual([
    { to: "b", list: [1], either: false },
    { list: [1], either: false },
  ]);
});

test("a name goes into the variant that allows it", () => {
  const schema = object({
    go: { oneOf: ["a", "b"].map((id) => object({ to: { const: id }, [id]: { type: "number" } })) },
  });
  expect(fill(schema, { text: "", done: false, naming: { path: "/go/to", names: ["b"] } })).toEqual({
    go: { to: "b", b: 1 },
  });
});

test("a schema that has no finite value still gets an answer", () => {
  const schema = object(Object.fromEntries([..."abcdefghij"].map((key) => [key, { $ref: "#" }])));
  expect(JSON.stringify(fill(schema, { text: "", done: false })).length).toBeLessThan(300_000);
});
