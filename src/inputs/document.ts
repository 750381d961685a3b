import type { ZodType } from "zod";
import { readText } from "./file.js";
import type { Loaded } from "./loaded.js";
import { validate } from "./schema/validate.js";
import { parseDocument } from "./syntax/documents.js";

/** Reads one YAML or JSON document. Any fault is one `UsageError` with the file, the line, the path and the cause. */
export function readDocument<T>(path: string, schema: ZodType<T>): Loaded<T> {
  const file = readText(path);
  return { value: validate(parseDocument(file), schema), inputs: [file.hash], warnings: [] };
}
