/** With thousands separators and at most `digits` decimals, the same on every machine. */
export function number(value: number, digits = 2): string {
  return value.toLocaleString("en-US", { maximumFractionDigits: digits });
}

/** `1 defect`, `5,000 scenarios`. */
export function counted(count: number, noun: string): string {
  return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A share from 0 to 1, to one decimal. Rounding never turns "some" into none or all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${(share * 100).toFixed(1)}%`;
}

const LARGE = new Intl.NumberFormat("en-US");
const SMALL = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 });

/** A merit, a bid or a cost, for reading: a small one keeps its leading digits. */
export function figure(value: number): string {
  return (Math.abs(value) < 1 ? SMALL : LARGE).format(value);
}

/** To the six places at which two answers are held to differ. */
export function decimal(value: number): string {
  return String(Number(value.toFixed(6)));
}
