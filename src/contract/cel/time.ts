import { remembered } from "../../scenario/remembered.js";
import { fail } from "./program.js";
import { Duration, Timestamp } from "./values.js";

const MILLISECOND = 1_000_000n;
const SECOND = 1000n * MILLISECOND;
const MINUTE = 60n * SECOND;
const HOUR = 60n * MINUTE;
const DAY_MS = 86_400_000;

export function timestamp(nanos: bigint): Timestamp {
  const isInRange = nanos >= -62_135_596_800n * SECOND && nanos < 253_402_300_800n * SECOND;
  return isInRange ? new Timestamp(nanos) : fail("a timestamp must lie in the years 1 to 9999");
}

export function duration(nanos: bigint): Duration {
  return BigInt.asIntN(64, nanos) === nanos ? new Duration(nanos) : fail("a duration must be within 292 years");
}

export function fromSeconds(seconds: number): Timestamp {
  return Number.isInteger(seconds) ? timestamp(BigInt(seconds) * SECOND) : fail(`${seconds} is not a whole number`);
}

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)$/;

export function readTimestamp(text: string): Timestamp {
  const [, clock, fraction = "", zone = ""] = RFC_3339.exec(text.toUpperCase()) ?? [];
  const date = new Date(`${clock}Z`);
  // `Date` reads 30 February as a day in March.
  if (!clock || !date.toJSON()?.startsWith(clock)) {
    fail(`${JSON.stringify(text)} is not a timestamp, such as "2025-01-31T09:30:00Z"`);
  }
  const milliseconds = date.getTime() - (zone === "Z" ? 0 : offsetMs(zone, date.getTime()));
  return timestamp(BigInt(milliseconds) * MILLISECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9)));
}

const UNITS: Record<string, bigint> = { h: HOUR, m: MINUTE, s: SECOND, ms: MILLISECOND, us: 1000n, ns: 1n };
const AMOUNT = /(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?(h|ms|m|s|us|ns)/gy;

export function readDuration(text: string): Duration {
  const amounts = text.replace(/^[+-]/, "").replace(/[µμ]/g, "u");
  let [nanos, length] = [0n, 0];
  for (const [amount, whole, fraction = "", unit = ""] of amounts.matchAll(AMOUNT)) {
    nanos += (BigInt(whole + fraction) * (UNITS[unit] as bigint)) / 10n ** BigInt(fraction.length);
    length += amount.length;
  }
  if (amounts !== "0" && (length === 0 || length < amounts.length)) {
    fail(`${JSON.stringify(text)} is not a duration, such as "1h30m" or "250ms"`);
  }
  return duration(text.startsWith("-") ? -nanos : nanos);
}

/** Rounds down, also before 1970, where a bigint's own division would round up. */
function floored({ nanos }: Timestamp, unit: bigint): bigint {
  return nanos / unit - (nanos % unit < 0n ? 1n : 0n);
}

export const secondsOf = (time: Timestamp): number => Number(floored(time, SECOND));

/** A part of a second, as ".25", or nothing. */
const fractionText = (nanos: bigint): string => `.${String(nanos).padStart(9, "0")}`.replace(/\.?0*$/, "");

export function timestampText(time: Timestamp): string {
  const clock = new Date(secondsOf(time) * 1000).toISOString().slice(0, 19);
  return `${clock}${fractionText(time.nanos - floored(time, SECOND) * SECOND)}Z`;
}

export function durationText({ nanos }: Duration): string {
  const length = nanos < 0n ? -nanos : nanos;
  return `${nanos < 0n ? "-" : ""}${length / SECOND}${fractionText(length % SECOND)}s`;
}

const OFFSET = /^([+-]?)([01]\d|2[0-3]):([0-5]\d)(?::(\d\d))?$/;

const offsetFormat = remembered((timeZone) => {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return fail(`${JSON.stringify(timeZone)} is not a time zone, such as "Europe/Paris" or "+05:30"`);
  }
});

/** How far a zone's clocks are ahead of UTC at a moment. */
function offsetMs(zone: string, moment: number): number {
  // The format ends as in "GMT-07:00", or in a bare "GMT" for no offset.
  const offset = OFFSET.test(zone) ? zone : (offsetFormat(zone).format(moment).split("GMT")[1] as string);
  const [, sign, hours = 0, minutes = 0, seconds = 0] = OFFSET.exec(offset) ?? [];
  return (sign === "-" ? -1000 : 1000) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** A date whose UTC fields show what a clock in the zone shows, so that the machine's own zone plays no part. */
export function clockIn(time: Timestamp, zone = "00:00"): Date {
  const moment = Number(floored(time, MILLISECOND));
  return new Date(moment + offsetMs(zone, moment));
}

/** All count from 0 but `getDate`, as CEL has it. */
export const CLOCK_FIELDS: Record<string, (clock: Date) => number> = {
  getFullYear: (clock) => clock.getUTCFullYear(),
  getMonth: (clock) => clock.getUTCMonth(),
  getDayOfYear: (clock) => (clock.getTime() - new Date(clock).setUTCMonth(0, 1)) / DAY_MS,
  getDayOfMonth: (clock) => clock.getUTCDate() - 1,
  getDate: (clock) => clock.getUTCDate(),
  getDayOfWeek: (clock) => clock.getUTCDay(),
  getHours: (clock) => clock.getUTCHours(),
  getMinutes: (clock) => clock.getUTCMinutes(),
  getSeconds: (clock) => clock.getUTCSeconds(),
  getMilliseconds: (clock) => clock.getUTCMilliseconds(),
};

/** CEL gives the whole duration in hours, minutes or seconds, but in milliseconds only what is left of its last second. */
export const DURATION_FIELDS: Record<string, (length: Duration) => number> = {
  getHours: ({ nanos }) => Number(nanos / HOUR),
  getMinutes: ({ nanos }) => Number(nanos / MINUTE),
  getSeconds: ({ nanos }) => Number(nanos / SECOND),
  getMilliseconds: ({ nanos }) => Number((nanos % SECOND) / MILLISECOND),
};
