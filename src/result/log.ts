import * as z from "zod";
import { count, gap, text, texts } from "./provenance.js";

/** In ISO 8601 and UTC. */
const time = text.refine((iso) => !Number.isNaN(Date.parse(iso)), "this is not a time");

/** The lines of a log that could not be read. */
const unreadable = z.object({
  count,
  /** Each `message` names the file, the line and the cause. */
  first: z.array(z.object({ line: count.optional(), message: text })),
  /** One of them is the last line, which stops short. */
  last_cut_off: z.literal(true).optional(),
});
export type Unreadable = z.infer<typeof unreadable>;

/** What could not be judged in a log that has one decision a row. */
const unjudged = z.object({
  /** Rows that name no agent. */
  refusals: count,
  /** Rows whose agent the fleet lacks, and the commonest of those agents. */
  unknown_agent_rows: count,
  unknown_agents: z.array(z.object({ agent: text, rows: count, first_line: count, first_file: text.optional() })),
  /** The invariants that read what the log or the fleet does not have, each with what it would take. */
  invariants: z.array(z.object({ id: text, needs: text, is_rule: z.boolean().optional() })),
  /** The rules that could not be judged on some rows, each with the place and cause of the first. */
  undecided: z.array(z.object({ id: text, rows: count, first: text })).optional(),
});
export type Unjudged = z.infer<typeof unjudged>;

/** What a check of a recording says of the file, beside its defects. */
export const logSchema = z.object({
  /** In the order given. Absent from results that were stored when a run could have only one. */
  files: texts.optional(),
  /** The row filter, and how many rows it left out. */
  filter: z.object({ where: text, left_out: count }).optional(),
  /** The signs that a part of the log was misread, such as a key that was renamed halfway. */
  gaps: z.array(gap).optional(),
  unreadable,
  /** The earliest and the latest time of any row. */
  period: z.object({ first: time, last: time }).optional(),
  /** The stretches of time that each defect's `over_time` counts: when the first starts, and how long each is. */
  intervals: z.object({ start: time, ms: count.min(1) }).optional(),
  unjudged: unjudged.optional(),
  /** Set once occurrences.csv is written. */
  occurrences_file: text.optional(),
});
export type LogSummary = z.infer<typeof logSchema>;

/** Where and when one defect struck in a recording. occurrences.csv has every row. */
export const occurrencesSchema = z.object({
  first_time: time.optional(),
  last_time: time.optional(),
  /** Of the first few rows, in the same order. `ids` is empty if none of them has one. */
  files: texts.optional(),
  lines: z.array(count),
  ids: texts,
  /** How often it struck in each of the log's `intervals`. */
  over_time: z.array(count).optional(),
  /** How often it struck at a time so far from the bulk of the log that no interval holds it. */
  off_chart: count.optional(),
});
export type Occurrences = z.infer<typeof occurrencesSchema>;
