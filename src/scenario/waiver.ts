import * as z from "zod";
import { scenarioSchema } from "./schema.js";

const text = z.string();
const texts = z.array(text);

/** How one scenario of a run ended. A run is recorded as one of these characters for each scenario. */
export const MARK = {
  notRun: "-",
  passed: ".",
  /** It failed, but another lawful choice of agent might have passed: "went to b, and should go to a". */
  chosen: "c",
  /** It failed whichever agent the router prefers: "was refused", or "went to b, though nobody is eligible". */
  forced: "f",
} as const;

/** Some scenarios that passed are marked `0` or `1` in place of `.`, by a hash of the agents that the router chose. */
export const hasPassed = (mark: string): boolean => ".01".includes(mark);

export const runRecordSchema = z.object({
  seed: z.number().optional().describe("Absent for an exhaustive run"),
  scenarios: text.describe("A hash that tells whether a later run can make the same scenarios again"),
  marks: text.describe("A character for each scenario: `.`, `0` or `1` passed, `c` or `f` failed, `-` not run"),
  own_plans: z.boolean().optional().describe("The steps came from --plan"),
  handoffs: texts.optional().describe("In a user's own app: each defect id, with each hand-off at which it showed"),
});

/** Which scenarios of a run failed. It holds no scenario, and so none of the user's data. */
export type RunRecord = z.infer<typeof runRecordSchema>;

export const coversSchema = z.object({
  made: text.describe("When. Of two waivers for one id, the later counts"),
  ids: z.record(text, texts).describe("The ids that were waived, each with what all its failures needed"),
  not: texts.optional().describe("The ids that the run also had, and that were not waived"),
  runs: z.int().min(0).describe("How many scenarios or rows the run had"),
  record: runRecordSchema.extend({ marks: text.describe("Deflated, in base64") }).optional(),
  rows: text.optional().describe("For a log: the file beside this one that lists the waived rows"),
});

/** What a waiver lets pass. */
export type Covers = z.infer<typeof coversSchema>;

/** What format version 2 wrote in place of `covers`. Only the keys that are still read are named. */
export const masksSchema = z.looseObject({
  recorded: text,
  defects: z.array(z.looseObject({ id: text, count: z.number() })),
  others: texts,
  footprint: z.looseObject({ samples: z.array(z.looseObject({ mark: text, scenario: scenarioSchema })) }).optional(),
});

export type Masks = z.infer<typeof masksSchema>;
