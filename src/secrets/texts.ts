import { isSecretName, isSecretNumber, looksGenerated } from "./names.js";

/**
 * What a text in a scenario, a case or a result is:
 * - `name`: an id, a tag, a path or a field's value. Masking it would change what the case means.
 * - `secret`: the value of one of the user's own fields that is named like a secret.
 * - `echo`: a message that quotes a target, which may repeat a password with no label before it.
 * - `other`: anything else, such as a command, a query or one of our sentences.
 */
type Role = "name" | "secret" | "echo" | "other";

type Change = (text: string, role: Role, key: string) => string;

interface Place {
  key: string;
  inContract?: boolean;
  /** Within `attributes`, or a contract's `fields`. Elsewhere a key is ours, or is an agent's id such as `auth`. */
  inOwnField?: boolean;
  inSecretField?: boolean;
  quotesTarget?: boolean;
  /** Within the result of a log, where a step's id is its row's: any text, such as the address that was requested. */
  ofLog?: boolean;
  isRowId?: boolean;
}

const NAMES = new Set([
  "id",
  "capabilities",
  "required_capabilities",
  "invariant",
  "path",
  "file",
  "version",
  "sha256",
]);

/** How our own keys are spelt, such as `sha256`. They must stay, even if a variable such as HMAC has one as its value. */
const OUR_KEY = /^[a-z_-]*(?:\d{1,3}[a-z_-]*)?$/;

/** Passes each text in `data` through `change`, and copies only the parts that changed. */
export function mapTexts<T>(data: T, change: Change, place: Place = { key: "" }): T {
  if (typeof data === "string") return change(data, roleOf(data, place), place.key) as T;
  if (typeof data === "number" && place.inSecretField && !place.inContract && isSecretNumber(place.key, data)) {
    const changed = change(String(data), "secret", place.key);
    return changed === String(data) ? data : (changed as T);
  }
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) {
    const items = data.map((item, at) => mapTexts(item, change, namedBy(flagIn(data[at - 1]), place)));
    return items.every((item, at) => Object.is(item, data[at])) ? data : (items as T);
  }
  let changed = false;
  const entries = Object.entries(data).map(([key, value]) => {
    const newKey = isText(key, place) ? change(key, "other", key) : key;
    const newValue = mapTexts(
      value,
      change,
      namedBy(key === "value" && "name" in data && data.name, placeOf(key, data, place)),
    );
    changed ||= newKey !== key || !Object.is(newValue, value);
    return [newKey, newValue];
  });
  return changed ? Object.fromEntries(entries) : data;
}

/** A key may be a text too: counts are kept by the reason that a target gave, and an agent's id may be its address. */
function isText(key: string, { inContract, inOwnField }: Place): boolean {
  return inContract || inOwnField ? key.includes("://") : !OUR_KEY.test(key);
}

function placeOf(key: string, owner: { invariant?: unknown; log?: unknown }, outer: Place): Place {
  const inOwnField = outer.inOwnField || outer.key === "attributes" || outer.key === "fields";
  const tellsOfNoAnswer = owner.invariant === "well-formed" && (key === "message" || key === "seen");
  return {
    key,
    inContract: outer.inContract || key === "contract",
    inOwnField,
    inSecretField: inOwnField && (outer.inSecretField || isSecretName(key)),
    quotesTarget: key === "log" || tellsOfNoAnswer,
    ofLog: outer.ofLog || (typeof owner.log === "object" && owner.log !== null && "unreadable" in owner.log),
    isRowId: outer.ofLog && outer.key === "steps" && key === "id",
  };
}

/** Within a field, a value may have its name beside it: `["--token", VALUE]`, or `{ name: "TOKEN", value: VALUE }`. */
function namedBy(name: unknown, place: Place): Place {
  const isSecret = place.inOwnField && typeof name === "string" && isSecretName(name);
  return isSecret ? { ...place, key: name, inSecretField: true } : place;
}

function flagIn(item: unknown): string | undefined {
  return typeof item === "string" && /^--?[\w-]+$/.test(item) ? item : undefined;
}

function roleOf(text: string, { key, inContract, inOwnField, inSecretField, quotesTarget, isRowId }: Place): Role {
  // A contract's rules and listed values are its vocabulary, even those of a field named `auth`.
  if (inContract && !looksGenerated(text) && !text.includes("://")) return "name";
  if (inSecretField) return "secret";
  if (inOwnField) return /[\s=]|:\/\//.test(text) || looksGenerated(text) ? "other" : "name";
  if (NAMES.has(key) && !isRowId && !text.includes("://")) return "name";
  return quotesTarget ? "echo" : "other";
}
