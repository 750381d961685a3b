import { z } from "zod";
import type { LogSummary, Occurrences } from "./log.js";

const text = z.string();
const count = z.number().int().min(0);
const time = text.refine((iso) => !Number.isNaN(Date.parse(iso)), "this is not a time");

export const logSchema = z.object({
  files: z.array(text).optional(),
  filter: z.object({ where: text, left_out: count }).optional(),
  gaps: z.array(z.object({ cause: text, mend: text })).optional(),
  unreadable: z.object({
    count,
    first: z.array(z.object({ line: count.optional(), message: text })),
    last_cut_off: z.literal(true).optional(),
  }),
  period: z.object({ first: time, last: time }).optional(),
  intervals: z.object({ start: time, ms: count.min(1) }).optional(),
  unjudged: z
    .object({
      refusals: count,
      unknown_agent_rows: count,
      unknown_agents: z.array(z.object({ agent: text, rows: count, first_line: count, first_file: text.optional() })),
      invariants: z.array(z.object({ id: text, needs: text, is_rule: z.boolean().optional() })),
      undecided: z.array(z.object({ id: text, rows: count, first: text })).optional(),
    })
    .optional(),
  occurrences_file: text.optional(),
}) satisfies z.ZodType<LogSummary>;

export const occurrencesSchema = z.object({
  first_time: time.optional(),
  last_time: time.optional(),
  files: z.array(text).optional(),
  lines: z.array(count),
  ids: z.array(text),
  over_time: z.array(count).optional(),
  off_chart: count.optional(),
}) satisfies z.ZodType<Occurrences>;
