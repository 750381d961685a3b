import * as z from "zod";
import { readDocument } from "../inputs/document.js";
import type { Loaded } from "../inputs/loaded.js";
import { FORMAT_VERSION } from "../scenario/case.js";

const share = z.number().min(0).max(1);

const baselineSchema = z.strictObject({
  format_version: z.literal(FORMAT_VERSION),
  kind: z.literal("baseline"),
  /** Written by hand: why a drop is accepted, and for each score that dropped, the lowest accuracy accepted. */
  reason: z.string().optional(),
  accepts: z.record(z.string(), share).optional(),
  hashes: z.strictObject({ tasks: z.string(), rosters: z.string(), policy: z.string() }),
  scores: z.array(
    z.strictObject({
      router: z.string(),
      setting: z.string(),
      accuracy: share,
      /** The share of each task that was routed right; null for one that the score leaves out. */
      tasks: z.array(share.nullable()),
    }),
  ),
});

/** What `--freeze` writes: the scores of one comparison, task by task, for later runs to be held to. */
export type Baseline = z.infer<typeof baselineSchema>;

export function loadBaseline(path: string): Loaded<Baseline> {
  return readDocument(path, baselineSchema);
}

/** JSON with each score's tasks on one line. */
export function baselineText(baseline: Baseline): string {
  return `${JSON.stringify(baseline, null, 2).replace(/\[\n[\d\s.,enul-]+\]/g, (list) => list.replace(/\s/g, ""))}\n`;
}
