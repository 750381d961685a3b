import * as z from "zod";
import type { Attributes } from "../scenario/types.js";
import { type Fields, NO_FIELDS } from "./declared/fields.js";
import { readText } from "./file.js";
import type { Loaded } from "./loaded.js";
import { KeyMap } from "./records/key-map.js";
import { attributesOf } from "./records/labels.js";
import { RecordReader, type Vocabulary } from "./records/record-reader.js";
import { columnsOf, rowsOf } from "./records/table.js";
import { refuseHiddenTags } from "./records/tag-keys.js";
import { rawAt, readAt, tagsAt } from "./records/values.js";
import { parseDocuments } from "./syntax/documents.js";
import { entriesOf, isMapping, refuseAt, type Source } from "./syntax/source.js";
import { isTable } from "./syntax/table.js";
import { describeValue, quote, quoteSome, refuse, remark } from "./wording.js";

export interface Task {
  query: string;
  /** The agents that would be right. */
  gold: string[];
  /** The planner's tags, if the file has them. */
  required_capabilities?: string[];
  attributes?: Attributes;
}

// A task's `tags` may be a planner's, or only a way to sort the tasks, so `--map` must say.
const TASK_WORDS: Vocabulary = {
  subject: "step",
  words: {
    query: ["query"],
    gold: ["gold"],
    tags: ["required_capabilities", "capabilities"],
    attributes: ["attributes"],
  },
  common: ["attributes"],
  idle: [],
};
const REQUIRED = ["query", "gold"];

const querySchema = z.string().min(1);
const goldSchema = z.array(z.string().min(1)).min(1);

/** Reads a table, JSON lines, or a list in JSON or YAML. */
export function loadTasks(path: string, fields: Fields = NO_FIELDS, map: KeyMap = new KeyMap()): Loaded<Task[]> {
  const file = readText(path);
  const keys = new RecordReader(TASK_WORDS, fields.step, map);
  const columns = columnsOf(keys, REQUIRED, fields.step);
  const inTable = isTable(file, columns);
  const rows = inTable ? rowsOf(file, keys, REQUIRED, columns) : parseDocuments(file).flatMap(entriesOf);
  if (rows.length === 0) refuse(path, undefined, "this has no tasks.");
  const tasks = rows.map((row) => readTask(row, keys, fields));
  // Where other rows have tags, a blank cell is a planner that gave none.
  if (inTable && tasks.some((task) => task.required_capabilities))
    for (const task of tasks) task.required_capabilities ??= [];
  const unread = inTable ? keys.takeUnread() : [];
  const warnings =
    unread.length > 0 ? [remark(path, undefined, `these columns are not read: ${quoteSome(unread)}.`)] : [];
  return { value: tasks, inputs: [file.hash], warnings };
}

function readTask(row: Source, keys: RecordReader, fields: Fields): Task {
  if (!isMapping(row.value)) refuseAt(row, [], `expected a map, found ${describeValue(row.value)}.`);
  const places = keys.placesIn(row);
  const required = <T>(field: string, schema: z.ZodType<T>): T => {
    const path = places.get(field);
    const advice = path ? "" : ` If another key holds it, give ${keys.flagFor(field, "KEY")}.`;
    return (path && readAt(row, path, schema)) ?? refuseAt(row, [], `${quote(field)} is missing.${advice}`);
  };
  const task: Task = { query: required("query", querySchema), gold: required("gold", goldSchema) };
  const tags = places.get("tags");
  if (!tags) refuseHiddenTags(row, keys, "likely");
  else if (rawAt(row, tags)) task.required_capabilities = tagsAt(row, tags);
  const attributes = attributesOf(row, places, fields.step);
  return attributes && Object.keys(fields.step).length > 0 ? { ...task, attributes } : task;
}
