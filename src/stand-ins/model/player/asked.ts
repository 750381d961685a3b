import { offerMarkersIn } from "../../../scenario/handoffs/markers.js";
import type { ModelRequest } from "../apis/api.js";
import { isRecord, type Json, list, parsed, record } from "../apis/json.js";

/** What the framework wrote to the model: the system text, and then the user's messages, the newest first. */
export function promptsOf({ system, messages }: ModelRequest): string[] {
  return [system, ...messages.flatMap(({ role, text }) => (role === "user" ? text : [])).reverse()];
}

/** Some frameworks keep the whole conversation, and add each new agent's prompt to it. The newest then replaces the others. */
export function sinceNewestPrompt(request: ModelRequest, isPrompt: (system: string) => boolean): ModelRequest {
  const { added = [] } = request;
  const newest = added.findLastIndex(isPrompt);
  return newest < 0 ? request : { ...request, system: added.slice(newest).join("\n"), added: [] };
}

/** No more of a prompt than this is searched for the JSON that it asks for. */
const MOST_LETTERS = 20_000;

/** The JSON that a request asks for: by its format, or else by a schema, an example or quoted keys in its prompt. */
export function askedJson(request: ModelRequest): Json | undefined {
  const { format } = request;
  if (format && Object.keys(format.schema).length > 0) return format.schema;
  const prompt = promptsOf(request).join("\n").slice(0, MOST_LETTERS);
  const objects = objectsIn(prompt).filter((text) => offerMarkersIn(text).length === 0);
  const schema = objects.map(parsed).findLast((value) => isRecord(value) && isRecord(value.properties));
  if (isRecord(schema)) return schema;

  const shown = schemaLike(objects.join());
  if (Object.keys(record(shown.properties)).length > 0) return shown;
  const keys = /\bjson\b/i.test(prompt) ? [...prompt.matchAll(/["'`](\w+)["'`]/g)] : [];
  if (keys.length === 0) return format?.schema;
  return { properties: Object.fromEntries(keys.map(([, key]) => [key, { type: "string" }])) };
}

/** A key, and then the start of a nested example or the whole of a plain value; or else the end of an example. */
const PIECE = /(?<=[{,]\s*)["']?(\w+)["']?\s*:\s*(?:(\[\s*)?(\{)|([^,{}]*))|\}/g;

/** One schema for all the examples of a prompt. They are seldom JSON, as in {"do": "go" | "stop", "to": <name>}. */
function schemaLike(examples: string): Json {
  const open: Record<string, Json>[] = [Object.create(null)];
  for (const [, key, isList, isObject, value = ""] of examples.matchAll(PIECE)) {
    const properties = open.at(-1) as Record<string, Json>;
    if (key === undefined) {
      if (open.length > 1) open.pop();
    } else if (isObject) {
      const known = record(properties[key]?.items ?? properties[key]);
      const inner = { properties: (known.properties ?? Object.create(null)) as Record<string, Json> };
      properties[key] = isList ? { items: inner } : inner;
      open.push(inner.properties);
    } else {
      const words = /^[\w\s"'|]+$/.test(value) ? (value.match(/(?<=["'|]\s*)\w+(?=\s*["'|])/g) ?? []) : [];
      const alternatives = new Set([...list(properties[key]?.alternatives), ...words.filter((word) => word !== "or")]);
      properties[key] = { type: typeOf(value), alternatives: [...alternatives] };
    }
  }
  return { properties: open[0] };
}

function typeOf(example: string): string {
  if (example.startsWith("[")) return "array";
  return /^\d/.test(example) ? "number" : /^(true|false|bool)/.test(example) ? "boolean" : "string";
}

/** The outermost `{...}` of a text. */
function objectsIn(text: string): string[] {
  const objects: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    if (brace === "{" && depth++ === 0) start = index;
    else if (brace === "}" && depth > 0 && --depth === 0) objects.push(text.slice(start, index + 1));
  }
  return objects;
}
