/** An object or a list that the scan is inside. */
interface Open {
  /** Of its keys, such as `req.`. */
  prefix: string;
  /** The text of each member's value so far. A list has none. */
  values: Map<string, string>;
  member?: { name: string; start: number };
}

const TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\],]/g;
const QUOTATION_MARK = 0x22;
const NONE: readonly string[] = [];

/**
 * The paths of the keys that one object of valid JSON gives twice, with different values. Loggers write such lines when a
 * call repeats a key of its context, and `JSON.parse` keeps only the last. `keysMet` is how many keys the parsed value is
 * known to have. Most lines have no more than that, and so need no scan.
 */
export function repeatedKeys(json: string, keysMet: number): readonly string[] {
  // A key's colon follows a quotation mark or white space.
  let mostKeys = 0;
  for (let at = json.indexOf(":"); at >= 0; at = json.indexOf(":", at + 1))
    if (json.charCodeAt(at - 1) <= QUOTATION_MARK) mostKeys++;
  if (mostKeys <= keysMet) return NONE;

  const repeated: string[] = [];
  const open: Open[] = [];
  for (const { 0: token, 1: text, 2: colon, index } of json.matchAll(TOKEN)) {
    const inner = open.at(-1);
    if (token === "{" || token === "[") {
      open.push({ prefix: inner ? `${inner.prefix}${inner.member?.name ?? "[]"}.` : "", values: new Map() });
    } else if (inner && colon) inner.member = { name: JSON.parse(text as string), start: index + token.length };
    else if (inner && !text) {
      const { member, values, prefix } = inner;
      const value = json.slice(member?.start ?? index, index).trim();
      if (member && (values.get(member.name) ?? value) !== value) repeated.push(prefix + member.name);
      if (member) values.set(member.name, value);
      if (token !== ",") open.pop();
    }
  }
  return repeated;
}
