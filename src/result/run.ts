import * as z from "zod";
import { writtenContractSchema } from "../features/contract-schema.js";
import { decisionSchema } from "../scenario/decision-schema.js";
import { transcriptSchema } from "../scenario/handoffs/schema.js";
import { scenarioSchema } from "../scenario/schema.js";
import { runRecordSchema } from "../scenario/waiver.js";
import { explorationSchema } from "./exploration.js";
import { logSchema, occurrencesSchema } from "./log.js";
import { movesSchema } from "./moves.js";
import { count, counts, figure, gap, provenance, text, texts } from "./provenance.js";

const waiver = z.object({ reason: text, expires: text.optional() });

/** One step of a probe. The boots and messages are those that the agents themselves reported. */
const liveStep = z.object({
  step: text,
  agent: text.nullable(),
  /** One id for each process that started. */
  boots: texts,
  /** What the router said that it started, if it said. */
  reported_boots: texts.optional(),
  messages: count,
  /** Those heard before any agent was handed the work: what choosing cost. */
  messages_before_work: count,
  /** Until the choice, and from there to the result. Absent where an outside target gave no sign of either. */
  selection_ms: figure.optional(),
  work_ms: figure.optional(),
});
export type LiveStep = z.infer<typeof liveStep>;

/** Counts of scenarios. `judged - failed` held. `not_judged` is never a pass. */
const invariantCount = z.object({
  id: text,
  judged: count,
  failed: count,
  not_judged: count,
  /** What lets it be judged: a feature, a decision field, or a kind of scenario. */
  unlock: text,
  /** False where the contract lacks the feature that it needs. */
  in_contract: z.boolean(),
  /** For a rule of the contract: the steps on which it let in an agent whose tags match. */
  let_in: count.optional(),
});
export type InvariantCount = z.infer<typeof invariantCount>;

export type Gap = z.infer<typeof gap>;

/** A promise of the contract, whether the run saw it kept, and what to report if it did not. */
const promiseRecord = gap.extend({
  id: text,
  seen: z.boolean(),
  /** A run of fewer scenarios need not see it. */
  due_after: count.optional(),
});
export type PromiseRecord = z.infer<typeof promiseRecord>;

const suggestion = z.object({
  /** For a contract file, in place of any line with the same key. */
  line: text,
  /** The part of `line` that is new, if the contract already has the rest. */
  change: text.optional(),
  /** Reads on from "If the router is meant to". */
  meaning: text,
  /** A word to take out of the contract's `extends`. */
  replaces: text.optional(),
});
export type Suggestion = z.infer<typeof suggestion>;

/** What a defect's case showed when it was made simpler, one change at a time. Parts are named as in `agents.warm`. */
const evidence = z.object({
  /** The parts without which the case passes. */
  has: texts,
  /** Those of them that every failure with this id had. */
  needs: texts,
  /** Those of `needs` without which no simpler case breaks any promise. Older results lack it. */
  cured_by: texts.optional(),
  /** The other defect ids that it, or a simpler case, shows. */
  shrinks_to: texts,
});
export type Evidence = z.infer<typeof evidence>;

const defect = z.object({
  /** `invariant.symptom.situation`. Stable across runs, and safe as a file name. */
  id: text.regex(/^\w[\w.-]{0,200}$/, "a defect's id has only letters, digits, dots and hyphens"),
  /** The same for the defects that one bug causes. Results stored before it existed lack it: use `problemsOf`. */
  problem: text.optional(),
  invariant: text,
  symptom: text,
  situation: text,
  /** A sentence or two about the minimal scenario. It holds users' text. */
  message: text,
  expected: text,
  seen: text,
  /** The id of the step that went wrong in `scenario`, where one did. */
  step: text.optional(),
  /** In a timeline: the index, from 0, of the unlawful event. */
  event: count.optional(),
  /** With hand-offs: what the model saw of `scenario`, and the index of the call whose request or answer went wrong. */
  transcript: transcriptSchema.optional(),
  call: count.optional(),
  /** A diff's second framework's. */
  against_transcript: transcriptSchema.optional(),
  /** How many scenarios it struck, and how many steps. Both 0 if only a saved case showed it. */
  count,
  steps: count,
  /** The number, from 1, of the first scenario or recorded row that it struck; 0 for a saved case. */
  first_seen: count,
  /** The minimal scenario, and what the target answered to it. */
  scenario: scenarioSchema,
  decisions: z.array(decisionSchema).optional(),
  /** A diff's second router's answer. */
  against_decisions: z.array(decisionSchema).optional(),
  original: scenarioSchema,
  /** With `--fleet`, `scenario` holds the whole fleet. These are the agents of it that have a part in the failure. */
  involved: texts.optional(),
  preceded_by: z.array(scenarioSchema).optional(),
  expect: z.object({ step: text, agent: text.nullable() }).optional(),
  /** The contract that it was judged under, where a run's cases each have their own. */
  contract: writtenContractSchema.optional(),
  /**
   * `always`: on a fresh target. `after-history`: only after `preceded_by`. `flaky`: it did not recur reliably.
   * `unconfirmed`: not asked again on a fresh target (a recording, an HTTP target, an interrupted run).
   */
  recurs: z.enum(["always", "after-history", "flaky", "unconfirmed"]),
  /** For a failure that comes by chance: how many times its case failed, of the times that it was asked. */
  frequency: z.object({ failed: count, asked: count }).optional(),
  /** What its `problem` was decided on. Absent where the router could not be asked about it. */
  evidence: evidence.optional(),
  /** The target's last lines of output, for a crash, a hang or a protocol error. */
  log: texts.optional(),
  /** Only in a check of a recording. */
  occurrences: occurrencesSchema.optional(),
  /** Calls made to shrink it. */
  calls: count,
  /** In a recording: the ids that strike the same rows far more often than chance would have it. */
  occurs_with: texts.optional(),
  /** The contract options that would each make all of this id's failures lawful. */
  lawful_with: z.array(suggestion).optional(),
  /** The option that would make all the failures of its whole problem lawful, if one would. */
  suggestion: suggestion.optional(),
  /** Present if a waiver has its id, but does not cover this failure. `accept` is the command that would. */
  new_since: z.object({ waiver: text, why: text, accept: text.optional() }).optional(),
  /** What the second release wrote in place of `new_since`. */
  beyond_waiver: z.object({ waiver: text, message: text, scenario: scenarioSchema }).optional(),
  /** Present if a waiver in force masks it. */
  waiver: waiver.optional(),
  /** Set once the case is written. */
  case_file: text.optional(),
  replay: text.optional(),
});
export type Defect = z.infer<typeof defect>;

const caseOutcome = z.object({
  file: text,
  /** The id and the invariant that the case was saved under, if any. */
  id: text.optional(),
  invariant: text.optional(),
  /** `not-judged`: nothing failed, but the case's own invariant could not be judged, so it is not known to be fixed. */
  outcome: z.enum(["fails", "passes", "not-judged"]),
  /** The ids of the defects that it shows now. */
  defects: texts,
  /** `stale`: its case no longer fails that way, so the waiver masks nothing and should go. */
  waiver: waiver.extend({ status: z.enum(["active", "stale", "expired"]) }).optional(),
});
export type CaseOutcome = z.infer<typeof caseOutcome>;

/** What `check`, `replay`, `diff` or `probe` found. */
export const runResultSchema = provenance.extend({
  kind: z.enum(["check", "replay", "diff", "probe"]),
  /** For people: a built-in name, a path, an address, a command, or the recording's path. */
  target: text,
  /** The flags that name the target again, such as `["--exec", "python3 router.py"]`. Empty for a recording. */
  target_flags: texts,
  /** A diff's second router. */
  against: text.optional(),
  against_flags: texts.optional(),
  /** A diff with `--strict`: its `ties` are random picks alone. */
  strict: z.boolean().optional(),
  ...movesSchema.shape,
  contract: writtenContractSchema,
  /** Scenarios generated or read, without the extra calls made to compare or shrink. */
  runs: count,
  /** `index` counts from 1. `total_runs` is what all the shards make together. */
  shard: z
    .object({ index: count.min(1), count: count.min(1), total_runs: count })
    .refine(({ index, count }) => index <= count, "a shard's index is above the number of shards")
    .optional(),
  /** Why the run ended before its last scenario. */
  partial: text.optional(),
  /** With `--exhaustive`: exactly what was covered. */
  exhaustive: text.optional(),
  invariants: z.array(invariantCount),
  /** The invariants named in `--require`. */
  required: texts,
  /** What a check of a router had to see at least once. */
  promises: z.array(promiseRecord).optional(),
  /** Those of the `runs` that the adapter said it cannot play, by its reason. */
  unplayable: counts.optional(),
  /** Steps that were not judged because they use a feature that the contract lacks. */
  outside_contract: counts,
  /** What the scenarios reached: dimension (`tier`, `refusal`, `reason`, `fleet`, `situation`) to value to count. */
  reached: z.record(text, counts),
  /** By problem, the most telling first. */
  defects: z.array(defect),
  /** A diff's differences in tie-breaking alone. They do not fail the run. */
  ties: z.array(defect).optional(),
  /** For `waive` to keep. Present in a check that found a defect, and in every shard. */
  record: runRecordSchema.optional(),
  /** For `waive` to keep, from a log: for each defect id, a hash of each of its rows, with spaces between. */
  row_hashes: z.record(text, text).optional(),
  /** The saved cases that were replayed, waivers among them. */
  cases: z.array(caseOutcome),
  /** A probe's own findings. `needs_probe` has the ids of the defects that show only with processes. */
  live: z.object({ steps: z.array(liveStep), needs_probe: texts }).optional(),
  /** Only for a check of a user's own app. */
  exploration: explorationSchema.optional(),
  /** Only for a check of a recording. */
  log: logSchema.optional(),
  warnings: texts,
});
export type RunResult = z.infer<typeof runResultSchema>;
