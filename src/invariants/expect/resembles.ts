const SHARED_START = 4;

/** Whether a loose matcher might take one normalised tag for the other. */
export function resembles(a: string, b: string): boolean {
  if (a === b || a === "" || b === "") return false;
  if (a.includes(b) || b.includes(a)) return true;
  if (a.length >= SHARED_START && b.startsWith(a.slice(0, SHARED_START))) return true;
  return a.includes("-") && b.includes("-") && a.split("-").some((word) => b.split("-").includes(word));
}
