import { offerMarkersIn } from "../../../scenario/handoffs/markers.js";
import type { ModelRequest } from "../apis/api.js";
import { isRecord, type Json, parsed } from "../apis/json.js";

/** What the framework wrote to the model: the system text, and then the user's messages, the newest first. */
export function promptsOf({ system, messages }: ModelRequest): string[] {
  return [system, ...messages.flatMap(({ role, text }) => (role === "user" ? text : [])).reverse()];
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

  let keys = [...objects.join().matchAll(/[{,]\s*["']?(\w+)["']?\s*:\s*(\[|true|false|bool|\d)?/g)];
  if (keys.length === 0 && /\bjson\b/i.test(prompt)) keys = [...prompt.matchAll(/["'`](\w+)["'`]/g)];
  if (keys.length === 0) return format?.schema;
  const typeOf = (start = ""): string =>
    start === "" ? "string" : start === "[" ? "array" : /\d/.test(start) ? "number" : "boolean";
  return { properties: Object.fromEntries(keys.map(([, key, start]) => [key, { type: typeOf(start) }])) };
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
