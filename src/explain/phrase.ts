import { named } from "../invariants/wording.js";

export { named };

/** `3 agents`, `1 agent`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

const WHOLE = new Intl.NumberFormat("en-US");
const SMALL = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });

/** A number for reading, the same in every locale. */
export function figure(value: number): string {
  return (Math.abs(value) < 1 ? SMALL : WHOLE).format(value);
}

/** `a, b, c and 12 more`. */
export function listed(names: readonly string[], most = 5): string {
  const shown = names.length > most + 1 ? names.slice(0, most) : names;
  const rest = names.length - shown.length;
  return shown.map(named).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}
