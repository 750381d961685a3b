// What OpenAI's two APIs share. Chat nests a tool's or a format's details under its type, and Responses does not.
import type { ModelRequest, Tool } from "./api.js";
import { isRecord, type Json, record, records, string, textOf } from "./json.js";

export function isSystem({ role }: Json): boolean {
  return role === "system" || role === "developer";
}

export function addedSystemIn(items: Json[]): string[] {
  const spoke = items.findIndex(({ role, type }) => role === "assistant" || type === "function_call");
  return items.flatMap((item, at) => (spoke >= 0 && at > spoke && isSystem(item) ? textOf(item.content) : []));
}

/** The inside of `{ type: "function", function: {...} }`, or the object itself if it is flat. */
export function detailsOf(typed: Json): Json {
  const nested = typed[string(typed.type)];
  return isRecord(nested) ? nested : typed;
}

export function toolOf({ name, description, parameters, strict }: Json): Tool {
  return {
    name: string(name),
    description: string(description),
    parameters: record(parameters),
    strict: strict === true,
  };
}

export function choiceOf(choice: unknown): Pick<ModelRequest, "only" | "mustCall"> {
  if (!isRecord(choice)) return { mustCall: choice === "required", ...(choice === "none" && { only: [] }) };
  const { name, mode, tools } = detailsOf(choice);
  if (choice.type === "allowed_tools")
    return { only: records(tools).map((tool) => string(detailsOf(tool).name)), mustCall: mode === "required" };
  // A choice with no name forces a tool that runs at OpenAI's, after which the model is free.
  return typeof name === "string" ? { only: [name], mustCall: true } : { mustCall: false };
}

export function formatOf(format: Json): ModelRequest["format"] {
  if (format.type !== "json_schema" && format.type !== "json_object") return undefined;
  const { schema, strict } = detailsOf(format);
  return { schema: record(schema), strict: strict === true };
}

export function error(status: number, message: string): Json {
  return {
    error: { message, type: "invalid_request_error", param: null, code: status === 401 ? "invalid_api_key" : null },
  };
}

export function seconds(): number {
  return Math.floor(Date.now() / 1000);
}
