import * as z from "zod";
import { type Key, listOf, MOST_VALUES, mapOf } from "../../contract/key.js";
import { mapValues } from "../../scenario/records.js";
import { dictionary, value } from "../../scenario/schema.js";
import type { Value } from "../../scenario/types.js";
import { landmarksOf, type Range, rangeSchema } from "../ranges/range.js";

type WrittenFields = Record<string, Value[] | Range>;

declare module "../../contract/types.js" {
  interface Keys {
    /** For each of the user's own fields, the values to draw from, the simplest first. A range has its landmarks here. */
    fields: { agent: Record<string, Value[]>; step: Record<string, Value[]> };
  }
  interface WrittenKeys {
    fields: { agent?: WrittenFields; step?: WrittenFields };
  }
  interface Contract {
    /** The fields that were written as ranges. */
    readonly ranges: { agent: Record<string, Range>; step: Record<string, Range> };
  }
}

const MOST_FIELDS = 100;

const declared = dictionary(z.union([listOf(value, MOST_VALUES).min(1), rangeSchema])).superRefine(
  (fields, context) => {
    const names = Object.keys(fields);
    const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
    if (names.length > MOST_FIELDS) refuse([], `this has more than ${MOST_FIELDS} fields, the limit`);
    for (const field of ["", "__proto__"]) if (names.includes(field)) refuse([field], "a field cannot have this name");
  },
);

const fieldsKey: Key<"fields"> = {
  name: "fields",
  schema: mapOf(
    { agent: declared, step: declared },
    "Your own fields, each with the values to draw from, the simplest first, or a range of numbers. null means absent",
  ),
  settle(contract) {
    const { agent = {}, step = {} } = contract.fields ?? {};
    contract.fields = { agent: listsIn(agent), step: listsIn(step) };
    contract.ranges = { agent: rangesIn(agent), step: rangesIn(step) };
  },
};

function listsIn(fields: WrittenFields): Record<string, Value[]> {
  return mapValues(fields, (values) => (Array.isArray(values) ? values : landmarksOf(values)));
}

function rangesIn(fields: WrittenFields): Record<string, Range> {
  return Object.fromEntries(
    Object.entries(fields).filter((field): field is [string, Range] => !Array.isArray(field[1])),
  );
}

export const keys = [fieldsKey];
