import { isMapping } from "../syntax/source.js";

const ISO =
  /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d:\d\d(?::\d\d)?)([.,]\d+)?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?(?: [A-Z]{3,5})?$/i;
const UTC = /^\d{4}-\d\d-\d\dT(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d{3,9})?Z$/;
const ZERO = 0x30;
/** As web servers write it, and as mail and HTTP do. */
const NAMED_MONTH = /^\[?(?:[a-z]{3}, )?(\d\d?)[ /]([a-z]{3})[ /](\d{4})[ :](\d\d:\d\d:\d\d) (GMT|UTC|[+-]\d{4})\]?$/i;
/** A date with no dashes, to the day, the minute, the second or finer: `20260302`, `20260302100000`, `20260302T100000Z`. */
const COMPACT =
  /^((?:19|20)\d\d)(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(?:[T_ -]?([01]\d|2[0-3])([0-5]\d)(?:([0-5]\d)(?:(\d{3})|[.,](\d+))?)?)?(Z|[+-]\d{4})?$/;
/** The year 5138 in seconds, and 1973 in milliseconds. */
const MOST_SECONDS = 1e11;
/** 1973 in seconds. A smaller number is taken for a counter or a duration. */
const LEAST_SECONDS = 1e8;

/** Milliseconds since 1970, or undefined for what cannot be read in one way only. A time with no zone is UTC. */
export function readTime(value: unknown): number | undefined {
  const time =
    typeof value === "string" ? fromText(value) : typeof value === "number" ? fromNumber(value) : fromParts(value);
  return Number.isNaN(time) ? undefined : time;
}

/** For occurrences.csv: text as the log has it, so that it can be searched for, and a count as a date. */
export function timeText(value: unknown): string {
  const time = readTime(value);
  if (typeof value === "string" && (time === undefined || Number.isNaN(Number(value)))) return value;
  if (time !== undefined) return new Date(time).toISOString();
  return value === undefined || value === null ? "" : JSON.stringify(value);
}

/** Read as a count, 20260302100000 would fall in the year 2612. Counts for 2001 to 2030 start with 10 to 18. */
function fromNumber(count: number): number {
  const leading = count / 10 ** (Math.floor(Math.log10(count)) - 1);
  return leading >= 19 && leading < 21 ? fromText(String(count)) : fromEpoch(count);
}

/** The size tells seconds from milliseconds, microseconds and nanoseconds. */
function fromEpoch(count: number): number {
  let perSecond = 1;
  while (count >= MOST_SECONDS * perSecond && perSecond <= 1e9) perSecond *= 1000;
  if (perSecond > 1e9 || count < LEAST_SECONDS) return Number.NaN;
  // The small addition keeps a whole millisecond whole, where the division falls just short of it.
  return Math.floor((count / perSecond) * 1000 + 0.001);
}

function fromText(text: string): number {
  // The two commonest forms come first: a count of our era, which starts with 10 to 18, and ISO 8601 in UTC.
  if (text[0] === "1" && text[1] !== "9" && text[1] !== "." && !Number.isNaN(+text)) return fromEpoch(+text);
  if (UTC.test(text)) return fromUtc(text);
  const compact = (text.startsWith("20") || text.startsWith("19")) && COMPACT.exec(text);
  if (compact) {
    const [, year, month, day, hour = "00", minute = "00", second = "00", ms, fraction = ms ?? "0", zone = "Z"] =
      compact;
    return fromText(`${year}-${month}-${day}T${hour}:${minute}:${second}.${fraction}${zone}`);
  }
  if (/^\d{9,19}([.,]\d+)?$|^\d(\.\d+)?e\+?\d+$/i.test(text)) return fromEpoch(Number(text.replace(",", ".")));
  const iso = ISO.exec(text);
  if (iso) {
    const [, year, month, day, clock = "00:00", fraction = "", zone] = iso;
    // A zone's name alone, such as CST, means several things.
    if (zone === undefined && /[a-z]$/i.test(text)) return Number.NaN;
    const offset = zone && /^[+-]/.test(zone) ? zone.replace(":", "").padEnd(5, "0").replace(/..$/, ":$&") : "Z";
    return Date.parse(`${year}-${month}-${day}T${clock}${fraction.replace(",", ".")}${offset}`);
  }
  const named = NAMED_MONTH.exec(text);
  return named ? Date.parse(named.slice(1).join(" ")) : Number.NaN;
}

const lastDay = { digits: 0, time: Number.NaN };

/** A fast way for `2026-03-02T10:00:00Z`. Most rows fall on the same day as the row before, so that is parsed once. */
function fromUtc(text: string): number {
  const digits = ((pairAt(text, 0) * 100 + pairAt(text, 2)) * 100 + pairAt(text, 5)) * 100 + pairAt(text, 8);
  if (digits !== lastDay.digits) Object.assign(lastDay, { digits, time: Date.parse(text.slice(0, 10)) });
  const fraction = text.length > 20 ? pairAt(text, 20) * 10 + text.charCodeAt(22) - ZERO : 0;
  return lastDay.time + ((pairAt(text, 11) * 60 + pairAt(text, 14)) * 60 + pairAt(text, 17)) * 1000 + fraction;
}

function pairAt(text: string, at: number): number {
  return (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;
}

/** A timestamp of protocol buffers. */
function fromParts(value: unknown): number {
  return isMapping(value) ? fromEpoch(Number(value.seconds)) + Math.floor(Number(value.nanos ?? 0) / 1e6) : Number.NaN;
}
