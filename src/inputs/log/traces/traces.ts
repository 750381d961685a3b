import { remembered } from "../../../scenario/remembered.js";
import { foldKey } from "../../schema/near-keys.js";
import { isBlank, rootsOf } from "../columns.js";
import type { Batches, Entry, LogFile } from "../entry.js";
import { NO_TRACE } from "../format.js";
import { Spool } from "../spool.js";
import { callsIn, type Link } from "./calls.js";
import {
  callOf,
  comparableId,
  fieldsOf,
  hasDropped,
  instantOf,
  invokesAgent,
  type SpanEntry,
  type SpanFields,
  spanOf,
} from "./span.js";

const SPANS_LISTED = 2000;
const TRACE_PILES = 256;
const SPANS_IN_A_PILE = 2 ** 13;
const AGENT_ID = "gen_ai.agent.id";

/** What is kept of a span that invokes an agent. `order` is its number among all such spans. */
type Side = [order: number, file: number, line: number, fields: SpanFields, hasDropped?: 1];

const folded = remembered(foldKey);

/**
 * Turns spans into one entry for each call of an agent. The caller and the agent may each have traced it, in spans that
 * lie far apart. So spans are first sorted by trace into piles on disk, and each pile is then loaded on its own.
 */
export class Traces {
  hasSpans = false;
  readonly attributeNames = new Set<string>();
  /** Each line is a trace's id, a `Link` and perhaps a `Side`, with tabs between. */
  private readonly byTrace = new Spool();
  /** Each line is the sides of one call. */
  private readonly byOrder = new Spool();
  private readonly files: LogFile[] = [];
  private readonly isKept: (key: string) => boolean;
  private readonly telling: Set<string>;
  private invocations = 0;

  /** Only the attributes at these paths are kept, or all if none are given, and those that hold one of the `values`. */
  constructor(paths?: string[], values: unknown[] = []) {
    this.telling = new Set(values.flatMap((value) => (typeof value === "string" ? value.toLowerCase() : [])));
    const kept = new Set([...(paths ?? []).flatMap(rootsOf), AGENT_ID, "gen_ai.agent.name"].map(foldKey));
    const answer = remembered((key) => (kept.has(foldKey(key)) ? "yes" : "no"));
    this.isKept = paths ? (key) => answer(key) === "yes" : () => true;
  }

  /** Takes in one file's spans. It yields only empty batches, so that its reader can stop at Ctrl-C. */
  async *gather(batches: Batches<SpanEntry>): Batches<Entry> {
    for await (const entries of batches) {
      for (const entry of entries) this.add(entry);
      yield [];
    }
  }

  /** The calls in all the files, in the order of their spans. */
  *calls(): Generator<Entry[]> {
    for (let pile = 0; pile < TRACE_PILES; pile++) {
      for (const spans of tracesIn(this.byTrace, pile)) {
        for (const call of callsOf(spans)) this.byOrder.add(call, Math.floor(orderOf(call) / SPANS_IN_A_PILE));
      }
    }
    for (let pile = 0; pile * SPANS_IN_A_PILE < this.invocations; pile++) {
      const slots = new Array<string>(SPANS_IN_A_PILE);
      for (const calls of this.byOrder.read(pile))
        for (const call of calls) slots[orderOf(call) % SPANS_IN_A_PILE] = call;
      const sorted = slots.filter(Boolean);
      while (sorted.length > 0) {
        const some: Side[][] = JSON.parse(`[[${sorted.splice(0, 512).join("],[")}]]`);
        yield some.map((sides) => this.entryOf(sides));
      }
    }
  }

  close(): void {
    this.byTrace.close();
    this.byOrder.close();
  }

  private add(entry: SpanEntry): void {
    this.hasSpans = true;
    const span = spanOf(entry);
    // An SDK prints its spans among the program's other lines, most of which are about something else.
    if (span.attributes.length === 0 && Object.keys(entry.value).some((key) => folded(key) === "agent")) {
      entry.file.damage.note(entry.line, NO_TRACE);
    }
    const trace = comparableId(span.traceId);
    const link: unknown[] = [comparableId(span.spanId), comparableId(span.parentId)];
    let kept = "";
    if (invokesAgent(span, entry)) {
      if (this.invocations < SPANS_LISTED) {
        const [own, around] = fieldsOf(span, entry, () => true);
        for (const name in { ...around, ...own }) this.attributeNames.add(name);
      }
      if (this.files.at(-1) !== entry.file) this.files.push(entry.file);
      link.push(...callOf(span, entry));
      const side: Side = [
        this.invocations++,
        this.files.length - 1,
        entry.line,
        fieldsOf(span, entry, this.isKept, this.telling),
      ];
      if (hasDropped(span, entry)) side.push(1);
      kept = JSON.stringify(side);
    }
    this.byTrace.add(`${JSON.stringify(trace)}\t${JSON.stringify(link)}\t${kept}`, pileOf(trace));
  }

  /**
   * What the caller recorded comes first, and the agent's own span fills the gaps. Where both have an attribute, the second
   * value is a rival. The two sides may well differ in their resources, and in what they call the agent.
   */
  private entryOf(sides: Side[]): Entry {
    const [, file, line, [own, around, rivals]] = sides[0] as Side;
    const value = Object.assign(around, own);
    for (const [, , , [own, around, repeated]] of sides.slice(1)) {
      for (const rival of repeated) rivals.push(rival);
      for (const [name, other] of Object.entries(own)) {
        value[name] ??= other;
        if (value[name] !== other && !isBlank(other) && !name.startsWith("gen_ai.agent.")) rivals.push([name, other]);
      }
      for (const name in around) value[name] ??= around[name];
    }
    const isPartial = sides.some((side) => side[4] === 1);
    // A call that names no agent is a refusal, unless the name may be among the attributes that were dropped.
    if (!isPartial) value[AGENT_ID] ??= null;
    return {
      file: this.files[file] as LogFile,
      line,
      value,
      isPartial,
      rivals: rivals.length > 0 ? rivals : undefined,
    };
  }
}

function tracesIn(spool: Spool, pile: number): Iterable<string[]> {
  const traces = new Map<string, string[]>();
  for (const lines of spool.read(pile)) {
    for (const text of lines) {
      const trace = text.slice(0, text.indexOf("\t"));
      traces.get(trace)?.push(text) ?? traces.set(trace, [text]);
    }
  }
  return traces.values();
}

/** For each call of one trace, its sides, joined by commas. */
function callsOf(spooled: string[]): string[] {
  const sideOf = (text: string): string => text.slice(text.lastIndexOf("\t") + 1);
  const invocations = spooled.filter((text) => !text.endsWith("\t"));
  if (invocations.length < 2) return invocations.map(sideOf);
  const spans = spooled.map((text): Link & { side: string } => {
    const [span, parent, id, name, client, service, start, end] = JSON.parse(text.split("\t")[1] as string);
    const call =
      id === undefined
        ? undefined
        : { id: folded(id), name: folded(name), client, service, start: instantOf(start), end: instantOf(end) };
    return { span, parent, call, side: sideOf(text) };
  });
  return callsIn(spans).map((sides) => sides.map(({ side }) => side).join());
}

function orderOf(call: string): number {
  return Number(call.slice(1, call.indexOf(",")));
}

function pileOf(trace: string): number {
  let hash = 0;
  for (let at = 0; at < trace.length; at++) hash = Math.imul(hash ^ trace.charCodeAt(at), 0x9e3779b1);
  return (hash >>> 16) % TRACE_PILES;
}
