import { fail } from "./program.js";

// Every number is a double, as in JSON, but CEL's whole numbers have 64 bits. Where a double would round one, the
// expression fails, so that two ids that differ in their last digit are never taken to be equal.

const INT_LIMIT = 2n ** 63n;

export function exactly(whole: bigint): number {
  if (whole >= -INT_LIMIT && whole < INT_LIMIT && BigInt(Number(whole)) === whole) return Number(whole);
  return fail(
    `the whole number ${whole} is too large to hold exactly. Write an id as text, and a size with a point or an exponent, such as 1e19`,
  );
}

/** `int(2.7)` is 2. */
export function truncated(value: number): number {
  return Math.abs(value) < 2 ** 63 ? Math.trunc(value) + 0 : fail(`${value} is too large for a whole number`);
}

export function unsigned(value: number): number {
  return value >= 0 ? truncated(value) : fail(`${value} is negative`);
}

export function readWhole(text: string): number {
  return /^[+-]?\d{1,100}$/.test(text) ? exactly(BigInt(text)) : fail(`${JSON.stringify(text)} is not a whole number`);
}

export function readDouble(text: string): number {
  if (/^nan$/i.test(text)) return Number.NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isDecimal ? Number(text) : fail(`${JSON.stringify(text)} is not a number`);
}

export function numberText(value: number): string {
  if (!Number.isFinite(value)) return value > 0 ? "+Inf" : "-Inf";
  // `String` would end 2 ** 60 in zeros.
  return Number.isInteger(value) && Math.abs(value) <= 2 ** 63 ? String(BigInt(value)) : String(value);
}
