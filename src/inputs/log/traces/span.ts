import { LIMITS } from "../../limits.js";
import { isMapping, type Mapping } from "../../syntax/source.js";
import type { Entry, Rival } from "../entry.js";
import { repeatedKeys } from "../repeated-keys.js";
import { withLongNumbersAsText } from "../row.js";
import { readTime } from "../time.js";

/** One span, whether it was written as OTLP JSON, by Jaeger, or by an SDK that prints its own objects. */
export interface Span {
  /** As it was written, for the reports. */
  traceId: string;
  spanId: string;
  parentId: string;
  start: unknown;
  end: unknown;
  attributes: Pair[];
  resourceAttributes: Pair[];
}

/** A span as it was parsed. `resource` is OTLP's resource, or Jaeger's `processes`, if one stood beside it. */
export type SpanEntry = Entry & { resource?: Mapping };

const LONGEST_TELLING = 200;

type Pair = { key?: unknown; value?: unknown } | null;

export function spanOf({ value, text, resource }: SpanEntry): Span {
  if (value.spanID !== undefined) return jaegerSpan(value, resource);
  // Python writes ids as numbers of up to 39 digits, which JSON.parse has rounded.
  const hasLongIds = typeof (value.trace_id ?? partOf(value.context).trace_id) === "number";
  const span = hasLongIds && text ? withLongNumbersAsText(text) : value;
  const ids = isMapping(span.context) ? span.context : span;
  const parent = partOf(span.parent ?? span.parentSpanContext);
  return {
    traceId: textOf(ids.traceId ?? ids.trace_id),
    spanId: textOf(ids.spanId ?? ids.span_id),
    parentId: textOf(
      span.parentSpanId ?? span.parent_span_id ?? span.parent_id ?? span.parentId ?? parent.span_id ?? parent.spanId,
    ),
    start: span.startTimeUnixNano ?? span.start_time_unix_nano ?? span.start_time ?? span.startTime,
    end: span.endTimeUnixNano ?? span.end_time_unix_nano ?? span.end_time ?? span.endTime,
    attributes: pairsOf(span.attributes),
    resourceAttributes: pairsOf(partOf(span.resource ?? resource).attributes),
  };
}

/** Jaeger counts in microseconds, calls attributes tags, and names a span's parent among its references. */
function jaegerSpan(span: Mapping, processes: Mapping = {}): Span {
  const references = (Array.isArray(span.references) ? span.references : []).map(partOf);
  const parent = references.find(({ refType }) => refType === "CHILD_OF") ?? references[0];
  const process = partOf(span.process ?? processes[textOf(span.processID)]);
  return {
    traceId: textOf(span.traceID),
    spanId: textOf(span.spanID),
    parentId: textOf(parent?.spanID ?? span.parentSpanID),
    start: span.startTime,
    end: Number(span.startTime) + Number(span.duration),
    attributes: pairsOf(span.tags),
    resourceAttributes: [{ key: "service.name", value: process.serviceName }, ...pairsOf(process.tags)],
  };
}

/** What a span says of the agent that it invokes, in the order of a `Call`'s parts. */
export function callOf({ attributes, resourceAttributes, start, end }: Span, { value }: SpanEntry): unknown[] {
  const kind = value.kind ?? attribute(attributes, "span.kind");
  return [
    textOf(attribute(attributes, "gen_ai.agent.id")),
    textOf(attribute(attributes, "gen_ai.agent.name")),
    kind === 3 || (typeof kind === "string" && /client$/i.test(kind)),
    textOf(attribute(resourceAttributes, "service.name")),
    textOf(start),
    textOf(end),
  ];
}

/** A start or an end as a number, to compare with others of the same trace. */
export function instantOf(text: string): number {
  return Number(text) || (readTime(text) ?? 0) * 1e6;
}

export function invokesAgent({ attributes }: Span, { value }: SpanEntry): boolean {
  const operation = attribute(attributes, "gen_ai.operation.name");
  // The convention puts the operation in the span's name too, and a span may have only that.
  if (operation === null && /^invoke_agent\b/.test(textOf(value.name ?? value.operationName))) {
    return (attribute(attributes, "gen_ai.agent.id") ?? attribute(attributes, "gen_ai.agent.name")) !== null;
  }
  // A span that gives its operation twice is a call if either says so.
  return attributes.some(
    (pair) => pair?.key === "gen_ai.operation.name" && /^invoke[ _-]?agent$/i.test(textOf(plain(pair.value))),
  );
}

/** Whether the SDK dropped some attributes, as it does past its limit on their number. */
export function hasDropped({ attributes }: Span, { value, resource }: SpanEntry): boolean {
  const count = (part: Mapping = {}): unknown => part.droppedAttributesCount ?? part.dropped_attributes_count;
  if (value.spanID !== undefined) return Number(attribute(attributes, "otel.dropped_attributes_count")) > 0;
  return Number(count(value) ?? 0) > 0 || Number(count(resource) ?? 0) > 0;
}

/** `own` are the span's attributes, and `around` its ids, its start and its resource's attributes. */
export type SpanFields = [own: Mapping, around: Mapping, rivals: Rival[]];

/**
 * `isKept` says which attributes to take. One of the span's own is also taken if it has one of the `telling` values, in
 * lower case, since it may be a field under a new name.
 */
export function fieldsOf(
  span: Span,
  { value, text = "" }: SpanEntry,
  isKept: (key: string) => boolean,
  telling?: Set<string>,
): SpanFields {
  const rivals: Rival[] = [];
  const take = (pairs: Pair[], fields: Mapping, telling?: Set<string>): Mapping => {
    for (const pair of pairs) {
      const key = pair?.key;
      if (typeof key !== "string" || key === "__proto__") continue;
      if (!isKept(key) && !(telling && isAmong(plain(pair?.value), telling))) continue;
      if (Object.hasOwn(fields, key)) rivals.push([key, fields[key]]);
      fields[key] = plain(pair?.value);
    }
    return fields;
  };
  const ids = {
    traceId: span.traceId,
    startTimeUnixNano: span.start,
    ...(isKept("spanId") && { spanId: span.spanId }),
  };
  const own = take(span.attributes, {}, telling);
  // Of a key that a map repeats, parsing has kept only the last value.
  const mayRepeat = (key: string): boolean => text.indexOf(`"${key}"`) !== text.lastIndexOf(`"${key}"`);
  if (isMapping(value.attributes) && Object.keys(own).some(mayRepeat)) {
    for (const path of repeatedKeys(text, 0))
      if (path.startsWith("attributes.")) rivals.push([path.slice("attributes.".length)]);
  }
  return [own, take(span.resourceAttributes, ids), rivals];
}

function isAmong(value: unknown, texts: Set<string>): boolean {
  const first = Array.isArray(value) ? value[0] : value;
  return typeof first === "string" && first.length <= LONGEST_TELLING && texts.has(first.toLowerCase());
}

/** An id in a form that can be compared. Hex may be in either letter case, but base64, which Tempo writes, may not. */
export function comparableId(id: string): string {
  if (id === "0000000000000000") return "";
  const lower = id.toLowerCase();
  return lower === id || /^(?:0x)?[\da-f]+$/.test(lower) ? lower : id;
}

function attribute(pairs: Pair[], key: string): unknown {
  for (const pair of pairs) if (pair?.key === key) return plain(pair.value);
  return null;
}

/** An SDK prints attributes as a map. Each value is wrapped, so that `plain` gives it back as it is. */
function pairsOf(attributes: unknown): Pair[] {
  if (Array.isArray(attributes)) return attributes;
  return Object.entries(partOf(attributes)).map(([key, stringValue]) => ({ key, value: { stringValue } }));
}

const NOTHING: Mapping = {};

function partOf(value: unknown): Mapping {
  return isMapping(value) ? value : NOTHING;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : typeof value === "number" ? String(value) : "";
}

/** An `AnyValue` of OTLP as plain JSON. Keys that the protocol does not have are ignored, as it asks. */
function plain(any: unknown, depth = 0): unknown {
  if (!isMapping(any)) return any ?? null;
  const simple = any.stringValue ?? any.string_value ?? any.boolValue ?? any.bool_value;
  if (simple !== undefined && simple !== null) return simple;
  const number = any.intValue ?? any.doubleValue ?? any.int_value ?? any.double_value;
  // A whole number that is too large for a double stays text.
  if (number !== undefined && number !== null)
    return Math.abs(Number(number)) <= Number.MAX_SAFE_INTEGER ? Number(number) : number;
  const [list, map] = [any.arrayValue ?? any.array_value, any.kvlistValue ?? any.kvlist_value];
  const { values } = partOf(list ?? map);
  const items = Array.isArray(values) && depth < LIMITS.nesting ? values : [];
  if (list) return items.map((item) => plain(item, depth + 1));
  if (map) return Object.fromEntries(items.map((pair) => [pair?.key, plain(pair?.value, depth + 1)]));
  return any.bytesValue ?? any.bytes_value ?? null;
}
