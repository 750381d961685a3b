/** With thousands separators and at most `digits` decimals, the same on every machine. */
export function number(value: number, digits = 2): string {
  return formatted(value, { maximumFractionDigits: digits });
}

const formats = new Map<string, Intl.NumberFormat>();

/** The first formatter takes longer to build than a short run's own work, so whole numbers do without one. */
function formatted(value: number, options: Intl.NumberFormatOptions): string {
  if (Number.isSafeInteger(value)) return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
  const key = JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat("en-US", options));
  return (formats.get(key) as Intl.NumberFormat).format(value);
}

/** `1 defect`, `5,000 scenarios`. */
export function counted(count: number, noun: string): string {
  return `${exact(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A share from 0 to 1, to one decimal. Rounding never turns "some" into none or all. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${(share * 100).toFixed(1)}%`;
}

/** A merit or a count, for reading: a small one keeps its leading digits. */
export function figure(value: number): string {
  return formatted(value, Math.abs(value) < 1 ? { maximumSignificantDigits: 4 } : {});
}

/** A price or a setting as it was given. Rounded, it could contradict the decision that it explains. */
export function exact(value: number): string {
  return formatted(value, { maximumSignificantDigits: 21 });
}

/** The sum of figures as they were written, so that 0.1 and 0.2 make 0.3. */
export function decimalSum(values: number[]): number {
  const places = values.reduce((most, value) => Math.max(most, exact(value).split(".")[1]?.length ?? 0), 0);
  // Adding 0 turns -0 into 0.
  return Number(values.reduce((sum, value) => sum + value, 0).toFixed(Math.min(places, 100))) + 0;
}

/** To the six places at which two answers are held to differ. */
export function decimal(value: number): string {
  return String(Number(value.toFixed(6)));
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

/** `fourth`, `21st`. */
export function ordinal(position: number): string {
  const ending = (): string => ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(position)] ?? "th";
  return ORDINALS[position - 1] ?? `${position}${ending()}`;
}
