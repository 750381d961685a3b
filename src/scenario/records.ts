// Ids and tags are users' text, so a record may hold `constructor` or `__proto__` as an ordinary key.

export function own<T>(record: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

export function mapValues<T, U>(record: Readonly<Record<string, T>>, change: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

/** Renames each key; an entry whose new key is undefined is dropped. */
export function mapKeys<T>(
  record: Readonly<Record<string, T>>,
  change: (key: string) => string | undefined,
): Record<string, T> {
  const entries: [string, T][] = [];
  for (const key of Object.keys(record)) {
    const changed = change(key);
    if (changed !== undefined) entries.push([changed, record[key] as T]);
  }
  return Object.fromEntries(entries);
}

/**
 * Builds a record from its keys. It is faster than `Object.fromEntries`, for which V8 makes a new hidden class for each
 * order of keys.
 */
export function recordOf<T>(keys: readonly string[], valueFor: (key: string) => T): Record<string, T> {
  const record: Record<string, T> = Object.create(null);
  for (const key of keys) record[key] = valueFor(key);
  return Object.setPrototypeOf(record, Object.prototype);
}
