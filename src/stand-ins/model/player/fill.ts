import { own } from "../../../scenario/records.js";
import { type Json, list, record, string } from "../apis/json.js";
import { fieldsOf, MOST_DEPTH, variantsIn } from "./schema.js";

export interface Filling {
  /** For each string that is free. */
  text: string;
  /** The answer says that the work is done: booleans are true, and an enum has a value such as "finish". */
  done: boolean;
  /** An enum has such a value even before that, since a user's app may act on any other, as on "refund". */
  harmless?: boolean;
  /** Optional fields are left out, and those that may be null are null, since they may mean something other than a pick. */
  sparse?: boolean;
  /** Values for some fields, by path. */
  given?: Record<string, unknown>;
  /** The field that names agents, and the names. With none it is left out or null if it may be, and else holds `nobody`. */
  naming?: { path: string; names: string[]; nobody?: unknown };
}

/** Words by which a schema or a tool lets the model say that nobody is next. */
export function isEnding(word: unknown): boolean {
  return /(^|[^a-z])(finish|final|done|end|none|stop|complete|terminate|exit|answer|respond|reply)/i.test(string(word));
}

const FORMATS: Record<string, string> = {
  "date-time": "2000-01-01T00:00:00Z",
  date: "2000-01-01",
  time: "00:00:00Z",
  email: "nobody@example.invalid",
  uri: "https://example.invalid/",
  uuid: "00000000-0000-4000-8000-000000000000",
};
const MOST_ITEMS = 20;
const MOST_LETTERS = 10_000;

/** A value that keeps to a schema. */
export function fill(root: Json, filling: Filling): unknown {
  const { sparse, given = {}, naming } = filling;
  const variants = variantsIn(root);
  const leadsToName = (path: string): boolean => naming !== undefined && `${naming.path}/`.startsWith(`${path}/`);

  function variantFor(options: Json[], path: string, [name]: string[], depth: number): Json | undefined {
    const none = options.find(({ type }) => type === "null");
    if (!leadsToName(path)) return ((sparse || depth > 2) && none) || options.find((option) => option !== none) || none;
    const fieldIn = (option: Json) => fieldsOf(option, variants, path).find((field) => field.path === naming?.path);
    if (name === undefined) return none ?? options.find((option) => !fieldIn(option)) ?? options[0];
    return options.find((option) => fieldIn(option)?.values?.includes(name)) ?? options.find(fieldIn);
  }

  function value(schema: unknown, path: string, names: string[], depth: number): unknown {
    const variant = depth > MOST_DEPTH ? undefined : variantFor(variants(schema), path, names, depth);
    if (!variant || variant.type === "null") return null;
    if (variant.type === "object") {
      const required = variant.required === undefined ? undefined : list(variant.required);
      const isWanted = (key: string, inner: string): boolean => {
        if (required?.includes(key)) return true;
        if (leadsToName(inner)) return names.length > 0 || (!required && inner !== naming?.path);
        return own(given, inner) !== undefined || (depth < 2 && !(sparse && required));
      };
      const wanted = Object.entries(record(variant.properties)).filter(([key]) => isWanted(key, `${path}/${key}`));
      return Object.fromEntries(wanted.map(([key, inner]) => [key, value(inner, `${path}/${key}`, names, depth + 1)]));
    }
    if (variant.type === "array") {
      const tuple = list(variant.prefixItems ?? variant.items);
      if (tuple.length > 0) return tuple.map((inner, at) => value(inner, `${path}/${at}`, [], depth + 1));
      const item = (names: string[]): unknown => value(variant.items, `${path}/[]`, names, depth + 1);
      if (leadsToName(path)) return names.map((name) => item([name]));
      return Array.from({ length: Math.min(Number(variant.minItems ?? variant.min_items ?? 0), MOST_ITEMS) }, () =>
        item([]),
      );
    }
    if (path === naming?.path) return names[0] ?? naming.nobody;
    return plainValue(variant, own(given, path), filling);
  }

  return value(
    { type: root.anyOf || root.oneOf || root.$ref ? undefined : "object", ...root },
    "",
    naming?.names ?? [],
    0,
  );
}

function plainValue(schema: Json, given: unknown, { text, done, harmless = false }: Filling): unknown {
  if (Array.isArray(schema.enum)) {
    const values = schema.enum.filter((value) => value !== null);
    return values.includes(given)
      ? given
      : (values.find((value) => isEnding(value) === (done || harmless)) ?? values[0] ?? null);
  }
  if (given !== undefined) return given;
  if (schema.type === "boolean") return done;
  if (schema.type === "number" || schema.type === "integer") {
    const bound = (limit: unknown, step: number): number[] => (typeof limit === "number" ? [limit + step] : []);
    const gap = schema.type === "integer" ? 1 : 0.001;
    const least = Math.max(1, ...bound(schema.minimum, 0), ...bound(schema.exclusiveMinimum, gap));
    return Math.min(least, ...bound(schema.maximum, 0), ...bound(schema.exclusiveMaximum, -gap));
  }
  // One word in an example may only stand for what goes there. Two are a choice.
  const words = list(schema.alternatives);
  const word = words.length > 1 && words.find((word) => isEnding(word) === (done || harmless));
  if (word) return word;
  const longEnough = text.padEnd(Math.min(Number(schema.minLength ?? 0), MOST_LETTERS), ".");
  return own(FORMATS, string(schema.format)) ?? longEnough.slice(0, Number(schema.maxLength ?? MOST_LETTERS));
}
