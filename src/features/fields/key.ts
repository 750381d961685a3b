import { type Key, listOf, MOST_VALUES, mapOf } from "../../contract/key.js";
import { dictionary, value } from "../../scenario/schema.js";
import type { Value } from "../../scenario/types.js";

declare module "../../contract/types.js" {
  interface Keys {
    /** For each of the user's own fields, the values to draw from, the simplest first. */
    fields: { agent: Record<string, Value[]>; step: Record<string, Value[]> };
  }
}

const MOST_FIELDS = 100;

const declared = dictionary(listOf(value, MOST_VALUES).min(1)).superRefine((fields, context) => {
  const names = Object.keys(fields);
  const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
  if (names.length > MOST_FIELDS) refuse([], `this has more than ${MOST_FIELDS} fields, the limit`);
  for (const field of ["", "__proto__"]) if (names.includes(field)) refuse([field], "a field cannot have this name");
});

const fieldsKey: Key<"fields"> = {
  name: "fields",
  schema: mapOf(
    { agent: declared, step: declared },
    "Your own fields, each with the values to draw from, the simplest first. null means absent",
  ),
  settle(contract) {
    const { agent = {}, step = {} } = contract.fields ?? {};
    contract.fields = { agent, step };
  },
};

export const keys = [fieldsKey];
