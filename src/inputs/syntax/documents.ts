import { FORMAT_VERSIONS } from "../../scenario/case.js";
import { number } from "../../wording/numbers.js";
import type { TextFile } from "../file.js";
import { refuse } from "../wording.js";
import { unfenced } from "./fence.js";
import { parseJson } from "./json.js";
import { type Mapping, refuseAt, type Source } from "./source.js";
import { parseYaml } from "./yaml.js";

export const DOCUMENT_NAME = /\.(json|jsonl|ndjson|ya?ml)$/i;

const LATEST_VERSION = Math.max(...FORMAT_VERSIONS);

/** Every document of a file, and at least one: JSON, JSON lines, or YAML. */
export function parseDocuments(file: Pick<TextFile, "path" | "text">): Source[] {
  const content = unfenced(file);
  const sources = content.text.trim() === "" ? [] : parse(content);
  if (sources.length === 0) refuse(file.path, undefined, "this file is empty.");
  for (const source of sources) refuseLaterVersion(source);
  return sources;
}

export function parseDocument(file: TextFile, advice = ""): Source {
  const sources = parseDocuments(file);
  const [first, second] = sources;
  if (second) refuseAt(second, [], `this file holds ${number(sources.length)} documents, and one is needed.${advice}`);
  return first as Source;
}

export function refuseLaterVersion(source: Source, latest: number = LATEST_VERSION): void {
  const { format_version: version } = (source.value ?? {}) as Mapping;
  if (typeof version !== "object" && Number(version) > latest) {
    const cause = `this file is in format version ${version}, and this routecheck reads up to version ${latest}.`;
    refuseAt(source, [], `${cause} Upgrade routecheck to a later release.`, ["format_version"]);
  }
}

function parse({ path, text }: Pick<TextFile, "path" | "text">): Source[] {
  if (/^\s*<!doctype html/i.test(text)) {
    refuse(path, undefined, 'this is a web page. If it is a report, open it and press "Download the case".');
  }
  if (isJsonLines({ path, text })) return [...linesOf(text)].map((line) => parseJson(path, line.text, line.number));
  // JSON is YAML too, but is parsed far faster as JSON, and its faults are then put in its own terms.
  const isMeantAsJson = /\.(json|jsonl|ndjson)$/i.test(path) || isJson(text);
  return isMeantAsJson ? [parseJson(path, text)] : parseYaml(path, text);
}

/** Whether each line is a document. One of the first two may be damaged, as when a planner's output was cut short. */
export function isJsonLines({ path, text }: Pick<TextFile, "path" | "text">): boolean {
  const [first, second] = linesOf(text);
  if (first && second && /^\s*[{[]/.test(second.text) && isJson(first.text)) return true;
  const startsWithDamage = first?.text.startsWith('{"') && second?.text.startsWith("{") && isJson(second.text);
  return (Boolean(startsWithDamage) || /\.(jsonl|ndjson)$/i.test(path)) && !isJson(text);
}

/** The lines that are not blank, one at a time. */
export function* linesOf(text: string): Generator<{ text: string; number: number }> {
  const lineEnd = text.includes("\n") ? "\n" : "\r";
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf(lineEnd, start);
    const line = text.slice(start, found < 0 ? text.length : found);
    if (line.trim() !== "") yield { text: line, number };
    start += line.length + 1;
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
