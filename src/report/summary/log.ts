import { groupBy } from "../../explain/group.js";
import type { LogSummary, Occurrences, Unjudged, Unreadable } from "../../result/log.js";
import { countedUnreadable, linesLost } from "../../result/log-gaps.js";
import type { Defect, RunResult } from "../../result/run.js";
import { counted, number, printable, shown } from "../text.js";
import { type Fact, present } from "./table.js";

const MOST_NAMED = 5;
const IDLE_ROWS = "A row on which a rule shuts no agent out cannot break it, and counts as not judged for that rule.";

/** An ISO time without the parts that say nothing. */
export function timeInWords(iso: string): string {
  return iso.replace(".000Z", "Z");
}

/** When and where these defects struck in a recording. Nothing for any other run. */
export function occurrenceFacts(defects: Defect[]): Fact[] {
  const all = defects.flatMap(({ occurrences }) => occurrences ?? []);
  const times = all
    .flatMap(({ first_time, last_time }) => (first_time && last_time ? [first_time, last_time] : []))
    .sort();
  const rows = firstRows(all);
  const hasFiles = rows.some(({ file }) => file !== undefined);
  const ids = rows.some(({ id }) => id !== "") ? rows.map(({ id }) => (id === "" ? "(none)" : shown(id))) : [];
  const offChart = all.reduce((sum, { off_chart = 0 }) => sum + off_chart, 0);
  const more = defects.reduce((sum, { count }) => sum + count, 0) > MOST_NAMED ? ", ..." : "";
  const some = (items: string[]): string | undefined =>
    items.length > 0 ? items.slice(0, MOST_NAMED).join(", ") + more : undefined;
  return present([
    ["first", times[0] && timeInWords(times[0])],
    ["last", times[0] && timeInWords(times.at(-1) as string)],
    ["row ids", some(ids)],
    ["lines", some(rows.map(({ file, line }) => (hasFiles ? `${printable(file ?? "")}:${line}` : String(line))))],
    ["stray times", offChart > 0 ? `${counted(offChart, "row")}, far from the rest of the log` : undefined],
  ]);
}

/** The rows that these defects name, in order of file and line. Older results' ids may be fewer than their lines. */
function firstRows(all: Occurrences[]): { file?: string; line: number; id: string }[] {
  const rows = all.flatMap(({ files, lines, ids }) =>
    lines.map((line, at) => ({ file: files?.[at], line, id: ids[at] ?? "" })),
  );
  const byFile = new Intl.Collator("en", { numeric: true }).compare;
  const distinct = new Map(rows.map((row) => [JSON.stringify(row), row]));
  return [...distinct.values()].sort((a, b) => byFile(a.file ?? "", b.file ?? "") || a.line - b.line);
}

/** What the recording covered, and where its offending rows are listed. */
export function logCoverage({ log, defects, invariants }: RunResult): string[] {
  const { files = [], filter, period, occurrences_file, unjudged } = log ?? {};
  const hasIdleRows = invariants.some(({ let_in, judged, not_judged }) => let_in && judged > 0 && not_judged > 0);
  return [
    ...(files.length > 1 ? [`The log is ${number(files.length)} files.`] : []),
    ...(filter ? [`The filter left out ${counted(filter.left_out, "row")}: ${printable(filter.where)}`] : []),
    ...(period ? [`The log runs from ${timeInWords(period.first)} to ${timeInWords(period.last)}.`] : []),
    ...(unjudged && hasIdleRows ? [IDLE_ROWS] : []),
    ...(occurrences_file && defects.length > 0 ? [`Every offending row is listed in ${occurrences_file}.`] : []),
  ];
}

/** What the recording could not show. */
export function logWarnings(log: LogSummary | undefined): string[] {
  if (!log) return [];
  const hasFiles = (log.files?.length ?? 0) > 1;
  return [...unreadableWarnings(log.unreadable), ...(log.unjudged ? unjudgedWarnings(log.unjudged, hasFiles) : [])];
}

function unreadableWarnings(unreadable: Unreadable): string[] {
  const { count, first } = unreadable;
  if (count === 0) return [];
  const cause =
    linesLost(unreadable) === 0 ? " It is the last, and is cut off, as in a log that is still being written." : "";
  const named = count > first.length ? ` The first ${first.length} follow.` : "";
  const summary = first.some(({ line }) => line === undefined)
    ? `${countedUnreadable(count, unreadable)} could not be read to the end. What was not read was not judged.`
    : `${counted(count, "line")} could not be read, and ${count === 1 ? "was" : "were"} not judged.`;
  return [summary + cause + named, ...first.map(({ message }) => message)];
}

function unjudgedWarnings(
  { refusals, unknown_agent_rows, unknown_agents, invariants }: Unjudged,
  hasFiles: boolean,
): string[] {
  const refused =
    refusals > 0
      ? ` ${counted(refusals, "row")} with no agent ${refusals === 1 ? "is a refusal" : "are refusals"}.`
      : "";
  const strangers = unknown_agents.map(({ agent, rows, first_line, first_file = "" }) => {
    const place = hasFiles ? `${printable(first_file)}:${first_line}` : `line ${first_line}`;
    return `${shown(agent)} (${rows === 1 ? "" : `${number(rows)} rows from `}${place})`;
  });
  const unnamed = unknown_agents.reduce((rest, { rows }) => rest - rows, unknown_agent_rows);
  const others = unnamed > 0 ? `, and others on ${counted(unnamed, "row")}` : "";
  const unknown = `${counted(unknown_agent_rows, "row")} went to an agent that the fleet lacks`;
  return [
    `The log has no record of load or health, so a refusal or a second choice is not judged.${refused}`,
    ...[
      ...groupBy(
        invariants.filter(({ is_rule }) => !is_rule),
        ({ needs }) => needs,
      ),
    ].map(([needs, same]) => `Not judged: ${same.map(({ id }) => id).join(", ")}. That needs ${needs}.`),
    ...(unknown_agent_rows > 0
      ? [`${unknown}, and ${unknown_agent_rows === 1 ? "was" : "were"} not judged: ${strangers.join(", ")}${others}.`]
      : []),
  ];
}
