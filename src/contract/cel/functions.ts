import { type CelMap, keysIn } from "./maps.js";
import { numberText, readDouble, readWhole, truncated, unsigned } from "./numbers.js";
import * as text from "./text.js";
import * as time from "./time.js";
import {
  ANY,
  BOOL,
  BYTES,
  DURATION,
  type Kind,
  kindOf,
  listOf,
  NUMBER,
  STRING,
  TIMESTAMP,
  TYPE,
  type Type,
  WHOLE,
} from "./types.js";
import { type Duration, type Timestamp, TypeName } from "./values.js";

/** One way to call a function. A method's receiver is the first of its operands. */
export interface Overload {
  name: string;
  isMethod: boolean;
  takes: Kind[];
  gives: Type;
  run(...operands: unknown[]): unknown;
}

type Run = (...operands: never[]) => unknown;

/** A signature is written as a call, as in `size(list)` or `string.indexOf(string, number)`. */
function overload(signature: string, gives: Type, run: Run): Overload {
  const [, receiver, name = "", rest = ""] = /^(?:(\w+)\.)?(\w+)\((.*)\)$/.exec(signature) ?? [];
  const takes = [receiver, ...rest.split(", ")].filter(Boolean) as Kind[];
  return { name, isMethod: receiver !== undefined, takes, gives, run: run as Overload["run"] };
}

const same = (value: unknown): unknown => value;
const matches = (value: string, pattern: string): boolean => text.regex(pattern).test(value);

const SIZES: Record<string, Run> = {
  list: (list: unknown[]) => list.length,
  string: text.sizeOf,
  map: (map: CelMap) => keysIn(map).length,
  bytes: (bytes: Uint8Array) => bytes.length,
};

/** CEL's standard functions, and those of its `strings` extension that contracts.md lists. */
export const OVERLOADS: readonly Overload[] = [
  ...Object.entries(SIZES).flatMap(([kind, size]) => [
    overload(`size(${kind})`, WHOLE, size),
    overload(`${kind}.size()`, WHOLE, size),
  ]),

  overload("string.contains(string)", BOOL, (value: string, part: string) => value.includes(part)),
  overload("string.startsWith(string)", BOOL, (value: string, part: string) => value.startsWith(part)),
  overload("string.endsWith(string)", BOOL, (value: string, part: string) => value.endsWith(part)),
  overload("string.matches(string)", BOOL, matches),
  overload("matches(string, string)", BOOL, matches),
  overload("string.lowerAscii()", STRING, text.lowerAscii),
  overload("string.upperAscii()", STRING, text.upperAscii),
  overload("string.trim()", STRING, text.trim),
  overload("string.indexOf(string)", WHOLE, text.indexOf),
  overload("string.indexOf(string, number)", WHOLE, text.indexOf),
  overload("string.lastIndexOf(string)", WHOLE, text.lastIndexOf),
  overload("string.lastIndexOf(string, number)", WHOLE, text.lastIndexOf),
  overload("string.substring(number)", STRING, text.substring),
  overload("string.substring(number, number)", STRING, text.substring),
  overload("string.split(string)", listOf(STRING), text.split),
  overload("string.split(string, number)", listOf(STRING), text.split),
  overload("list.join()", STRING, text.join),
  overload("list.join(string)", STRING, text.join),

  overload("dyn(any)", ANY, same),
  overload("type(any)", TYPE, (value: unknown) => new TypeName(kindOf(value))),
  overload("bool(bool)", BOOL, same),
  overload("bool(string)", BOOL, text.readBool),
  overload("int(number)", WHOLE, truncated),
  overload("int(string)", WHOLE, readWhole),
  overload("int(timestamp)", WHOLE, time.secondsOf),
  overload("uint(number)", WHOLE, unsigned),
  overload("uint(string)", WHOLE, (value: string) => unsigned(readWhole(value))),
  overload("double(number)", NUMBER, same),
  overload("double(string)", NUMBER, readDouble),
  overload("string(string)", STRING, same),
  overload("string(number)", STRING, numberText),
  overload("string(bool)", STRING, String),
  overload("string(timestamp)", STRING, time.timestampText),
  overload("string(duration)", STRING, time.durationText),
  overload("string(bytes)", STRING, text.decoded),
  overload("bytes(string)", BYTES, (value: string) => new TextEncoder().encode(value)),
  overload("bytes(bytes)", BYTES, same),
  overload("timestamp(string)", TIMESTAMP, time.readTimestamp),
  overload("timestamp(number)", TIMESTAMP, time.fromSeconds),
  overload("timestamp(timestamp)", TIMESTAMP, same),
  overload("duration(string)", DURATION, time.readDuration),
  overload("duration(duration)", DURATION, same),

  ...Object.entries(time.CLOCK_FIELDS).flatMap(([name, field]) => {
    const run = (moment: Timestamp, zone?: string): number => field(time.clockIn(moment, zone));
    return [overload(`timestamp.${name}()`, WHOLE, run), overload(`timestamp.${name}(string)`, WHOLE, run)];
  }),
  ...Object.entries(time.DURATION_FIELDS).map(([name, field]) => overload(`duration.${name}()`, WHOLE, field)),
];

type Timed = Timestamp | Duration;

/** What `+` and `-` do with anything but two numbers. */
export const ARITHMETIC: Record<string, readonly Overload[]> = {
  "+": [
    overload("add(string, string)", STRING, (left: string, right: string) => left + right),
    overload("add(list, list)", listOf(ANY), (left: unknown[], right: unknown[]) => left.concat(right)),
    overload("add(bytes, bytes)", BYTES, (left: Uint8Array, right: Uint8Array) => Uint8Array.from([...left, ...right])),
    overload("add(timestamp, duration)", TIMESTAMP, (a: Timed, b: Timed) => time.timestamp(a.nanos + b.nanos)),
    overload("add(duration, timestamp)", TIMESTAMP, (a: Timed, b: Timed) => time.timestamp(a.nanos + b.nanos)),
    overload("add(duration, duration)", DURATION, (a: Timed, b: Timed) => time.duration(a.nanos + b.nanos)),
  ],
  "-": [
    overload("subtract(timestamp, duration)", TIMESTAMP, (a: Timed, b: Timed) => time.timestamp(a.nanos - b.nanos)),
    overload("subtract(timestamp, timestamp)", DURATION, (a: Timed, b: Timed) => time.duration(a.nanos - b.nanos)),
    overload("subtract(duration, duration)", DURATION, (a: Timed, b: Timed) => time.duration(a.nanos - b.nanos)),
  ],
};
