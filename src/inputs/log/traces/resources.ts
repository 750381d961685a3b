import type { Mapping } from "../../syntax/source.js";
import type { Batches, Entry, LogFile } from "../entry.js";
import { EntrySpool } from "../entry-spool.js";
import { TRACES_START } from "../format.js";
import { jsonObjects } from "../json-objects.js";
import type { SpanEntry } from "./span.js";

/** How much deeper a span stands than its resource: `scopeSpans[].spans[]` in OTLP, and `spans[]` in Jaeger's export. */
const BELOW_ITS_RESOURCE = { otlp: 3, jaeger: 1 };
const MOST_HELD = 500;

/** Spans whose resource has not come yet, and the depth at which it is due. If they are many, the first are on disk. */
interface Waiting {
  depth: number;
  spans: Entry[];
  spool?: EntrySpool;
}

/**
 * The spans of a document of traces in order, each with the resource that describes its service. A resource is for the
 * spans in the same object, and may be written after them, as Jaeger's `processes` always is.
 */
export async function* nestedSpans(file: LogFile): Batches<SpanEntry> {
  let resource: { depth: number; value: Mapping } | undefined;
  let waiting: Waiting | undefined;
  const ready: SpanEntry[] = [];

  function* release({ spans, spool }: Waiting, resource?: Mapping): Generator<SpanEntry[]> {
    if (spool) {
      yield ready.splice(0);
      for (const entries of spool.drain()) yield entries.map((entry) => ({ ...entry, resource }));
    }
    for (const { line, value, text } of spans) ready.push({ file, line, value, text, resource });
    waiting = undefined;
  }

  const wanted = (key: string): boolean => key === "spans" || key === "resource" || key === "processes";
  try {
    for await (const pieces of jsonObjects(file, { wanted, start: TRACES_START })) {
      for (const piece of pieces) {
        const { key, value, text, line, depth, shallowest } = piece;
        if (resource && shallowest < resource.depth) resource = undefined;
        if (waiting && shallowest < waiting.depth) yield* release(waiting);
        if (key !== "spans") {
          resource = { depth, value };
          if (waiting) yield* release(waiting, depth === waiting.depth ? value : undefined);
        } else if (resource || (!waiting && !Array.isArray(value.attributes) && value.context)) {
          // A span that an SDK printed holds its resource itself, so it has none to wait for.
          ready.push({ file, line, value, text, resource: resource?.value });
        } else {
          waiting ??= { depth: depth - BELOW_ITS_RESOURCE[value.spanID === undefined ? "otlp" : "jaeger"], spans: [] };
          waiting.spans.push(piece);
        }
      }
      if (waiting && waiting.spans.length > MOST_HELD) {
        waiting.spool ??= new EntrySpool();
        for (const span of waiting.spans.splice(0)) waiting.spool.add(span);
      }
      yield ready.splice(0);
    }
    if (waiting) yield* release(waiting);
    yield ready;
  } finally {
    waiting?.spool?.close();
  }
}
