const MOST_LISTED = 6;

/** An id or a tag in a sentence, quoted where its edges would not show. */
export function named(name: string): string {
  return /^[\p{L}\p{N}_]([\p{L}\p{N}_.-]*[\p{L}\p{N}_])?$/u.test(name) ? name : JSON.stringify(name);
}

export function listed(names: Iterable<string>, none = "nobody"): string {
  const all = [...new Set(names)];
  if (all.length === 0) return none;
  const more = all.length > MOST_LISTED ? ` and ${all.length - MOST_LISTED} more` : "";
  return all.slice(0, MOST_LISTED).map(named).join(", ") + more;
}

export function oneOf(names: Iterable<string>): string {
  const all = [...new Set(names)];
  return all.length > 1 ? `one of ${listed(all)}` : listed(all);
}

export function figure(value: number): string {
  return String(Number(value.toFixed(6)));
}
