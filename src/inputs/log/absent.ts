import { nearestKey } from "../schema/near-keys.js";
import { isMapping } from "../syntax/source.js";
import { quote, refuse } from "../wording.js";
import type { Columns, Wanted } from "./columns.js";
import type { Log } from "./entries.js";
import type { Batches, Entry } from "./entry.js";
import { readAhead } from "./read-ahead.js";
import { AGENT } from "./row.js";

const MOST_PATHS_LISTED = 60;

/**
 * Reads on until some row has had each of these names, since JSON leaves out what is absent and a field may be rare.
 * A `required` name that no row has is refused. If `agent` is one, a `needed` name counts only on a row that has it too, as a rule
 * sees nothing else. Gives the needed names that were never found, and all the batches again.
 */
export async function findAbsent(
  log: Log,
  columns: Columns,
  { required, needed }: { required: string[]; needed: string[] },
  signal?: AbortSignal,
): Promise<[absent: string[], Batches<Entry>]> {
  const indexOf = (name: string): number => columns.indexOf(name);
  let [missing, absent] = [required.map(indexOf), needed.map(indexOf)];
  // A table's first row has all its columns, so a wrong mapping is refused at once.
  const isOneTable = log.files.length === 1 && log.first[0]?.file.format === "table";
  const needsAgent = required.includes("agent");
  let hasRows = false;
  const isEnough = (entries: Entry[]): boolean => {
    for (const { value } of entries) {
      hasRows = true;
      const values = columns.read(value);
      const isLacking = (index: number): boolean => values[index] === undefined;
      if (!missing.every(isLacking)) missing = missing.filter(isLacking);
      if (!(needsAgent && isLacking(AGENT)) && !absent.every(isLacking)) absent = absent.filter(isLacking);
      if (missing.length + absent.length === 0 || (isOneTable && missing.length > 0)) return true;
    }
    return false;
  };
  const batches = await readAhead(log.batches, isEnough, signal);
  if (signal?.aborted || !hasRows) return [[], batches];
  if (missing[0] !== undefined) refuseAbsent(columns.wanted[missing[0]] as Wanted, log, columns);
  return [needed.filter((name) => absent.includes(indexOf(name))), batches];
}

function refuseAbsent({ name, paths, isMapped }: Wanted, log: Log, columns: Columns): never {
  const { file, value } = log.first[0] as Entry;
  const { format, headerLine } = file;
  // To map a path into such a list would judge its first row alone.
  const list = format === "json" && log.first.length === 1 ? listOfRowsIn(value) : undefined;
  const unwrap = list ? ` If its rows are the items of ${list}, pipe it through jq -c '${list}[]'.` : "";
  const noun = { json: "path", table: "column", traces: "attribute" }[format];
  const all = format === "traces" ? [...log.attributes] : columns.seenPaths("all");
  const more = all.length > MOST_PATHS_LISTED ? ` and ${all.length - MOST_PATHS_LISTED} more` : "";
  const near = isMapped && all.length > 0 && nearestKey(paths[0] as string, all);
  const cause = isMapped
    ? `the mapping ${quote(`${name}=${paths[0]}`)} matches nothing.${near ? ` The nearest is ${quote(near)}.` : ""}`
    : `this log has no ${noun} ${quote(name)}. Say which holds it, with --map ${name}=${noun.toUpperCase()}.`;
  const listed = all.slice(0, MOST_PATHS_LISTED).map(quote).join(", ");
  const line = log.files.length === 1 ? headerLine : undefined;
  return refuse(log.name, line, `${cause} The log's ${noun}s: ${listed || "none"}${more}.${unwrap}`);
}

/** The path of a list of objects, as jq writes it. An API's answer holds a log's rows so. */
function listOfRowsIn(value: unknown, path = "", depth = 0): string | undefined {
  if (Array.isArray(value)) return isMapping(value[0]) ? path : undefined;
  if (!isMapping(value) || depth > 3) return undefined;
  const keys = Object.keys(value).filter((key) => /^[a-z_]\w{0,40}$/i.test(key));
  return keys.map((key) => listOfRowsIn(value[key], `${path}.${key}`, depth + 1)).find(Boolean);
}
