import type { Row } from "../../inputs/log/row.js";
import { Spool } from "../../inputs/log/spool.js";
import { readTime, timeText } from "../../inputs/log/time.js";
import { quote, remark } from "../../inputs/wording.js";
import type { LogSummary, Occurrences } from "../../result/log.js";
import { maskedAlone } from "../../secrets/mask.js";
import { counted } from "../../wording/numbers.js";
import { LogTimes } from "./log-times.js";

/** One step of one row that shows a defect. */
export interface Occurrence {
  file: string;
  line: number;
  id: string;
  /** As occurrences.csv gives it, and in milliseconds if it can be read. */
  time: string;
  at?: number;
  step: string;
  agent: string;
  /** The judge's own first, and then one for each other rule that the step breaks. */
  defects: string[];
}

const MOST_NAMED = 5;

/** Every offending row of a recording, and when it happened. The rows wait on disk until their problems are known. */
export class OccurrenceList {
  private readonly spool = new Spool();
  private readonly times = new LogTimes();
  private badTimes?: { rows: number; first: Row };

  /** Call it for every row, so that the period is the whole log's. */
  noteTime(row: Row): void {
    if (row.time === undefined || row.time === null || row.time === "") return;
    const at = readTime(row.time);
    if (at !== undefined) this.times.add(at);
    else this.badTimes = { first: this.badTimes?.first ?? row, rows: (this.badTimes?.rows ?? 0) + 1 };
  }

  add({ file, line, id, time }: Row, step: string, agent: string, defects: string[]): void {
    const occurrence = { file: file.path, line, id, time: timeText(time), at: readTime(time), step, agent, defects };
    this.spool.add(JSON.stringify(occurrence satisfies Occurrence));
  }

  /** In the order of the log, some at a time. */
  *all(): Generator<Occurrence[]> {
    for (const lines of this.spool.read()) yield lines.map((line) => JSON.parse(line));
  }

  /** The same for a report, with no secret in what the log wrote. A waiver needs the rows as they were. */
  *shown(): Generator<Occurrence[]> {
    for (const some of this.all()) {
      for (const row of some) for (const key of ["id", "step"] as const) row[key] = maskedAlone(row[key]);
      yield some;
    }
  }

  /** Rows are named with their files only if `hasFiles`, since a log of one file is the result's target. */
  summary(hasFiles: boolean): Pick<LogSummary, "period" | "intervals"> & { defects: Map<string, Occurrences> } {
    const { period, intervals, count = 0, intervalOf } = this.times.chart();
    const defects = new Map<string, Occurrences>();
    const spans = new Map<string, [first: number, last: number]>();
    for (const some of this.all()) {
      for (const { file, line, id, at, defects: ids } of some) {
        for (const defect of ids) {
          const where = defects.get(defect) ?? { files: [], lines: [], ids: [] };
          defects.set(defect, where);
          if (where.lines.length < MOST_NAMED && (where.lines.at(-1) !== line || where.files?.at(-1) !== file)) {
            where.files?.push(file);
            where.lines.push(line);
            where.ids.push(id);
          }
          if (at === undefined) continue;
          const [first, last] = spans.get(defect) ?? [at, at];
          spans.set(defect, [Math.min(first, at), Math.max(last, at)]);
          where.over_time ??= new Array<number>(count).fill(0);
          const interval = intervalOf(at);
          if (interval in where.over_time) (where.over_time[interval] as number)++;
          else where.off_chart = (where.off_chart ?? 0) + 1;
        }
      }
    }
    for (const [defect, where] of defects) {
      [where.first_time, where.last_time] = spans.get(defect)?.map((at) => new Date(at).toISOString()) ?? [];
      if (where.ids.every((id) => id === "")) where.ids = [];
      if (!hasFiles) delete where.files;
    }
    return { period, intervals, defects };
  }

  warnings(): string[] {
    if (!this.badTimes) return [];
    const { rows, first } = this.badTimes;
    const effect = `${counted(rows, "row")} with such a time ${rows === 1 ? "is" : "are"} judged, but not placed in time`;
    const cause = `${quote(timeText(first.time))} is no time that reads in one way, such as ISO 8601`;
    return [remark(first.file.path, first.line, `${cause}. ${effect}.`)];
  }

  close(): void {
    this.spool.close();
  }
}
