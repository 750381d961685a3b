const MOST_REMEMBERED = 100_000;

/** Caches a pure function of one string. A run meets the same few hundred tags millions of times. */
export function remembered<T extends object | string | boolean>(compute: (key: string) => T): (key: string) => T {
  const cache = new Map<string, T>();
  return (key) => {
    let value = cache.get(key);
    if (value === undefined) {
      if (cache.size >= MOST_REMEMBERED) cache.clear();
      value = compute(key);
      cache.set(key, value);
    }
    return value;
  };
}
