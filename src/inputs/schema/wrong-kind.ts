import { has } from "../syntax/source.js";

/** The keys that tell our files apart. A result comes first, as an audit's also has a title and claims. */
const KINDS: Record<string, string[]> = {
  "a result": ["kind", "version", "inputs"],
  "a baseline": ["hashes", "scores"],
  "a ledger": ["title", "claims"],
  "a file of frozen verdicts": ["format_version", "verdicts"],
  "a case": ["invariant", "scenario"],
  "a scenario": ["agents", "steps"],
};

/** The other kind of file that this is, where that is why its keys are unknown. */
export function wrongKind(value: unknown, unknownKeys: string[]): string | undefined {
  const fits = (keys: string[]): boolean =>
    keys.every((key) => has(value, key)) && keys.some((key) => unknownKeys.includes(key));
  return Object.entries(KINDS).find(([, keys]) => fits(keys))?.[0];
}
