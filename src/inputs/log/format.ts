import { NOT_UTF8 } from "../file.js";
import type { Header } from "../syntax/rows.js";
import { TABLE_NAME } from "../syntax/table.js";
import { refuse } from "../wording.js";
import { AFTER_A_PREFIX } from "./json-lines.js";
import { tableHeader } from "./table.js";

/** How a file is to be read, as its first bytes show. */
export interface Format {
  kind: "json" | "table" | "traces";
  /** Where the rows or spans stand: one on each line, one after another or in a list, or under keys called `spans`. */
  layout: "lines" | "objects" | "nested";
  lineEnding: string;
  header?: Header;
}

/** A list of objects, or an object that goes on below its first line. */
const NOT_ONE_A_LINE = /^\s*(?:\[\s*[{\]]|\{[ \t]*[\r\n]\s*")/;
/** The same further down, as after a comment or a Markdown fence. */
const INDENTED_JSON = /^(?:\[[ \t]*[\r\n]\s*\{|\{[ \t]*[\r\n]\s*")/m;
const OTLP = /"(?:resourceSpans|resource_spans|batches)"\s*:\s*\[/;
const OTLP_SCOPES = /"(?:scope_?spans|instrumentation_?library_?spans)"\s*:\s*\[/i;
const SPANS = /"spans"\s*:\s*\[\s*\{/;
/** The keys that every span has, however it was exported. */
const SPAN_KEYS = [/"span_?id"\s*:/i, /"start_?time\w*"\s*:/i, /"(?:attributes|operationName)"\s*:/];

/** How a document of traces starts. */
export const TRACES_START = /^\{\s*"(?:resource_?(?:Spans|Logs|Metrics)|batches|trace|result|data|spans)"/i;

/** A file is read in one format, which its start decides. */
export const NO_TRACE = "this is no trace, as the file's first lines are. Keep each format in a file of its own.";
export const TRACE_AMONG_ROWS =
  "this is a trace, and the file's first lines are not. Keep each format in a file of its own.";

/** `wanted` are the paths that will be read, and `agentPath` is where the user says that the agent is. */
export function formatOf(path: string, start: Buffer, wanted: string[], agentPath?: string): Format {
  refuseBinary(path, start);
  const head = start.toString();
  const lineEnding = head.includes("\n") || !head.includes("\r") ? "\n" : "\r";
  const lines = head.split(lineEnding);
  const isJsonLines = lines.some((line) => /^\s*\{\s*"/.test(line));
  const layout = NOT_ONE_A_LINE.test(head) || (!isJsonLines && INDENTED_JSON.test(head)) ? "objects" : "lines";
  const isJson = layout === "objects" || isJsonLines;
  // A table's header comes before any cell of JSON.
  const mayBeTable = !isJson && !AFTER_A_PREFIX.test(lines[0] as string);
  const header = mayBeTable || TABLE_NAME.test(path.replace(/\.gz$/i, "")) ? tableHeader(lines, wanted) : undefined;
  if (header) return { kind: "table", layout: "lines", lineEnding, header };
  const isOtlp = OTLP.test(head) && (OTLP_SCOPES.test(head) || TRACES_START.test(head.trimStart()));
  if (!isOtlp && !holdsSpans(head, agentPath)) return { kind: "json", layout, lineEnding };
  return { kind: "traces", layout: isOtlp || SPANS.test(head) ? "nested" : layout, lineEnding };
}

export function holdsTrace(line = ""): boolean {
  return (
    line.includes('"gen_ai.operation.name"') && /"invoke_agent"/.test(line) && SPAN_KEYS.every((key) => key.test(line))
  );
}

/** An ordinary log may have a span's id in each row too. It is told apart by having an agent of its own. */
function holdsSpans(head: string, agentPath?: string): boolean {
  if (!SPAN_KEYS.every((key) => key.test(head))) return false;
  // Someone who writes `agent=attributes.worker` wants each span read as a plain row.
  if (agentPath !== undefined && /^(?:\$?\.)?attributes\b/.test(agentPath)) return false;
  const hasOwnAgent = agentPath === undefined ? /"agent"\s*:/i.test(head) : !agentPath.startsWith("gen_ai.");
  return !hasOwnAgent || (head.includes('"gen_ai.operation.name"') && (agentPath !== undefined || !SPANS.test(head)));
}

function refuseBinary(path: string, start: Buffer): void {
  const first = start.subarray(0, 64);
  const isUtf16 =
    first.includes(0) &&
    (first[0] === 0xff || first[0] === 0xfe || (first[1] === 0 && first[3] === 0 && first[0] !== 0));
  if (isUtf16) refuse(path, 1, NOT_UTF8);
  // OTLP's first field has the tag 0x0a. The collector's file exporter puts four bytes of length before it.
  const mayBeProtobuf = first[0] === 0x0a || (first[0] === 0 && first[4] === 0x0a);
  if (mayBeProtobuf && first.some((byte) => byte < 9 || byte === 0x10 || byte === 0x12)) {
    const advice = "Export it as OTLP JSON: in the OpenTelemetry Collector, give the file exporter `format: json`.";
    refuse(path, undefined, `this looks like OTLP protobuf, which routecheck does not read. ${advice}`);
  }
  if (first.subarray(0, 16).some((byte) => byte < 9)) {
    refuse(
      path,
      undefined,
      "this is not text. Unpack it, or export it as JSON lines or CSV in UTF-8. Only gzip is read as it is.",
    );
  }
}
