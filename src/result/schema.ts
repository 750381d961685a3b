import { z } from "zod";
import { writtenContractSchema } from "../features/contract-schema.js";
import { FORMAT_VERSIONS } from "../scenario/case.js";
import { decisionSchema } from "../scenario/decision-schema.js";
import { scenarioSchema } from "../scenario/schema.js";
import { runRecordSchema } from "../scenario/waiver.js";
import { type AuditResult, CLAIM_VERDICTS } from "./audit.js";
import type { ComparisonResult } from "./comparison.js";
import { logSchema, occurrencesSchema } from "./log-schema.js";
import type { Result } from "./result.js";
import type { Defect, RunResult } from "./run.js";

const text = z.string();
const texts = z.array(text);
const count = z.number().int().min(0);
const figure = z.number();
const counts = z.record(text, count);

const provenance = {
  format_version: z.literal(FORMAT_VERSIONS),
  version: text,
  seed: figure.optional(),
  inputs: z.array(z.object({ path: text, sha256: text })),
};

const waiver = z.object({ reason: text, expires: text.optional() });

const suggestion = z.object({ line: text, meaning: text, replaces: text.optional() });

const defect = z.object({
  // It names a file.
  id: text.regex(/^\w[\w.-]{0,200}$/, "a defect's id has only letters, digits, dots and hyphens"),
  problem: text.optional(),
  invariant: text,
  symptom: text,
  situation: text,
  message: text,
  expected: text,
  seen: text,
  step: text.optional(),
  event: count.optional(),
  count,
  steps: count,
  first_seen: count,
  scenario: scenarioSchema,
  decisions: z.array(decisionSchema).optional(),
  against_decisions: z.array(decisionSchema).optional(),
  original: scenarioSchema,
  preceded_by: z.array(scenarioSchema).optional(),
  expect: z.object({ step: text, agent: text.nullable() }).optional(),
  contract: writtenContractSchema.optional(),
  recurs: z.enum(["always", "after-history", "flaky", "unconfirmed"]),
  involved: z.array(z.string()).optional(),
  frequency: z.object({ failed: count, asked: count }).optional(),
  evidence: z.object({ has: texts, needs: texts, shrinks_to: texts }).optional(),
  occurs_with: texts.optional(),
  lawful_with: z.array(suggestion).optional(),
  suggestion: suggestion.optional(),
  new_since: z.object({ waiver: text, why: text, accept: text.optional() }).optional(),
  beyond_waiver: z.object({ waiver: text, message: text, scenario: scenarioSchema }).optional(),
  log: texts.optional(),
  occurrences: occurrencesSchema.optional(),
  calls: count,
  waiver: waiver.optional(),
  case_file: text.optional(),
  replay: text.optional(),
}) satisfies z.ZodType<Defect>;

const liveStep = z.object({
  step: text,
  agent: text.nullable(),
  boots: texts,
  reported_boots: texts.optional(),
  messages: count,
  messages_before_work: count,
  selection_ms: figure.optional(),
  work_ms: figure.optional(),
});

const run = z.object({
  kind: z.enum(["check", "replay", "diff", "probe"]),
  ...provenance,
  target: text,
  target_flags: texts,
  against: text.optional(),
  against_flags: texts.optional(),
  strict: z.boolean().optional(),
  contract: writtenContractSchema,
  runs: count,
  shard: z
    .object({ index: count.min(1), count: count.min(1), total_runs: count })
    .refine(({ index, count }) => index <= count, "a shard's index is above the number of shards")
    .optional(),
  partial: text.optional(),
  exhaustive: text.optional(),
  invariants: z.array(
    z.object({
      id: text,
      judged: count,
      failed: count,
      not_judged: count,
      unlock: text,
      in_contract: z.boolean(),
      let_in: count.optional(),
    }),
  ),
  required: texts,
  promises: z
    .array(z.object({ id: text, seen: z.boolean(), due_after: count.optional(), cause: text, mend: text }))
    .optional(),
  unplayable: counts.optional(),
  outside_contract: counts,
  reached: z.record(text, counts),
  defects: z.array(defect),
  record: runRecordSchema.optional(),
  row_hashes: z.record(text, text).optional(),
  ties: z.array(defect).optional(),
  cases: z.array(
    z.object({
      file: text,
      id: text.optional(),
      invariant: text.optional(),
      outcome: z.enum(["fails", "passes", "not-judged"]),
      defects: texts,
      waiver: waiver.extend({ status: z.enum(["active", "stale", "expired"]) }).optional(),
    }),
  ),
  live: z.object({ steps: z.array(liveStep), needs_probe: texts }).optional(),
  log: logSchema.optional(),
  warnings: texts,
}) satisfies z.ZodType<RunResult>;

const verdict = z.enum(CLAIM_VERDICTS);

const evidence = z.object({
  kind: text,
  role: z.enum(["support", "exception", "context"]),
  description: text,
  observed: text,
  holds: z.boolean(),
  not_judged: z.literal(true).optional(),
  command: text.optional(),
});

const audit = z.object({
  kind: z.literal("audit"),
  ...provenance,
  title: text,
  scope: text,
  sources: z
    .array(
      z.object({
        id: text,
        title: text,
        author: text.optional(),
        project: text.optional(),
        date: text.optional(),
        address: text.optional(),
      }),
    )
    .optional(),
  wording: text.optional(),
  target: text.optional(),
  claims: z.array(
    z.object({
      id: text,
      source: text,
      cites: z.array(z.object({ source: text, section: text })).optional(),
      claim: text,
      verdict,
      remark: text.optional(),
      evidence: z.array(evidence),
      conditions: texts.optional(),
      notes: texts,
      control: z.object({ description: text, verdict, flipped: z.boolean() }).optional(),
      command: text.optional(),
    }),
  ),
  changes: z.array(z.object({ claim: text, frozen: verdict.optional(), now: verdict.optional() })),
  partial: text.optional(),
  warnings: texts,
}) satisfies z.ZodType<AuditResult>;

const score = z.object({
  id: text,
  label: text,
  router: text,
  roster: text,
  tags: z.enum(["none", "planner", "gold"]),
  accuracy: figure,
  interval: z.tuple([figure, figure]),
  misroutes: figure,
  refusals: figure,
  ties: figure,
  candidates: figure.optional(),
  boots: figure.optional(),
  wasted_boots: figure.optional(),
  bid_spread: figure.optional(),
  live_selection_ms: figure.optional(),
  confusion: z.array(z.object({ gold: text, chosen: text.nullable(), tasks: figure })),
  wide_ties: z.array(z.object({ gold: text, tasks: figure })).optional(),
});

const curve = z.object({
  error: z.enum(["misspelt", "synonym", "vague", "dropped", "wrong"]),
  router: text,
  roster: text,
  points: z.array(z.object({ rate: figure, accuracy: figure })),
  auction: z.object({ score: text, accuracy: figure, crosses_at: figure.nullable() }).optional(),
});

const comparison = z.object({
  kind: z.literal("comparison"),
  ...provenance,
  tasks: z.object({ name: text, count, labels: text, planner: text.optional() }),
  scores: z.array(score),
  curves: z.array(curve),
  baseline: z
    .object({
      path: text,
      status: z.enum(["same", "better", "worse", "explained", "other-inputs", "frozen"]),
      reason: text.optional(),
      moved: z.array(z.object({ score: text, task: count, query: text, before: figure, now: figure })),
    })
    .optional(),
  failures: count.optional(),
  unplayable: counts.optional(),
  gaps: z.array(z.object({ cause: text, mend: text })).optional(),
  reasons: texts.optional(),
  caveats: texts,
}) satisfies z.ZodType<ComparisonResult>;

const anyResult = z
  .unknown()
  .refine((input) => Object.hasOwn(Object(input), "kind"), "this is not a result. Give the result.json of a run")
  .pipe(z.discriminatedUnion("kind", [run, audit, comparison]));

/** It hands back the very value that it was given, where zod's copy would lack unknown fields and `__proto__` keys. */
export const resultSchema = z.unknown().superRefine((input, context) => {
  for (const issue of anyResult.safeParse(input).error?.issues ?? []) context.addIssue({ ...issue });
}) as z.ZodType<Result>;
