// A framework's dialect is learned by trying each value of each field. An app acts on what it hears, so nothing is tried
// there: its booleans stay false, as `is_abuse` and `should_refund` must, unless a field's name says that it is harmless.
import type { Json } from "../apis/json.js";
import { type Field, fieldsOf } from "./schema.js";

/** A guardrail's `is_safe` would otherwise end every run. */
const APPROVES = /(?<!not|non)(\b|_)(safe|relevant|allowed|valid|appropriate|on_?topic|in_?scope)$/;
const CONCLUDES = /(\b|_)(done|complete|completed|finished|final|resolved|satisfied)(\b|_)/;
const HANDS_OFF = /(?<!not?)(\b|_)(hand_?(off|over)|route|routing|delegate|delegation|agent)(_needed|_required)?$/;

/** What an app's fields hold, by path: beside a pick, in a side call while work is left, or once it is done. */
export function appValues(schema: Json, answer: "pick" | "aside" | "done"): Record<string, unknown> {
  const isPick = answer === "pick";
  function valueFor({ path, type, values, likely }: Field): unknown {
    const name = inSnakeCase(path);
    if (type === "boolean")
      return APPROVES.test(name) || (answer === "done" && CONCLUDES.test(name)) || (isPick && HANDS_OFF.test(name));
    if (!isPick) return undefined;
    if (values) return values.find((value) => HANDS_OFF.test(inSnakeCase(String(value))));
    return type !== "string" && name.includes("confidence") ? likely[0] : undefined;
  }
  return Object.fromEntries(fieldsOf(schema).map((field) => [field.path, valueFor(field)]));
}

function inSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();
}
