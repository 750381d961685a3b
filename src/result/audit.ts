import * as z from "zod";
import { CLAIM_VERDICTS } from "./claim-verdicts.js";
import { provenance, text, texts } from "./provenance.js";
import { runResultSchema } from "./run.js";

const verdict = z.enum(CLAIM_VERDICTS);
export type ClaimVerdict = z.infer<typeof verdict>;

const source = z.object({
  id: text,
  title: text,
  author: text.optional(),
  project: text.optional(),
  date: text.optional(),
  address: text.optional(),
});
export type Source = z.infer<typeof source>;

const citation = z.object({
  /** A source's id. */
  source: text,
  section: text,
});
export type Citation = z.infer<typeof citation>;

const found = z.object({
  /** Each has its own `contract`. */
  defects: runResultSchema.shape.defects,
  /** The flags that name the router again. Empty for a recording. */
  target_flags: texts,
});
export type Found = z.infer<typeof found>;

/** How much evidence was judged, such as 140 of the unit `scenario`. */
const amount = z.object({ count: z.number(), unit: text });
export type Amount = z.infer<typeof amount>;

const evidenceResult = z.object({
  /** Such as `recording`, `invariant`, `case`, `figure` or `live probe`. */
  kind: text,
  /** `exception`: evidence for the stated exception. `context`: shown beside the claim, and moves no verdict. */
  role: z.enum(["support", "exception", "context"]),
  /** What was run, on what. */
  description: text,
  observed: text,
  holds: z.boolean(),
  /** Present where nothing could be told, so that `holds: false` says nothing against the claim. */
  not_judged: z.literal(true).optional(),
  /** The shrunk case, where an invariant that should hold was broken. */
  found: found.optional(),
  /** The command that shows this evidence, and no other. */
  command: text.optional(),
});
export type EvidenceResult = z.infer<typeof evidenceResult>;

const claimResult = z.object({
  id: text,
  /** Where the claim was made, in words. */
  source: text,
  cites: z.array(citation).optional(),
  claim: text,
  verdict,
  /** All that limits the claim, its conditions first, or why it is not testable here. */
  remark: text.optional(),
  evidence: z.array(evidenceResult),
  /** How much each piece of the evidence that decided the verdict had to judge. Two pieces may judge the same rows. */
  judged: z.array(amount).optional(),
  /** What the evidence takes for granted, and the claim does not. Any of them qualifies it. */
  conditions: texts.optional(),
  /** Facts that were read and not run. They never move a verdict. */
  notes: texts,
  /** The claim on another target or input, where its verdict must differ. */
  control: z.object({ description: text, verdict, flipped: z.boolean() }).optional(),
  /** The command that reproduces this verdict. */
  command: text.optional(),
});
export type ClaimResult = z.infer<typeof claimResult>;

/** What `audit` found. */
export const auditResultSchema = provenance.extend({
  kind: z.literal("audit"),
  title: text,
  /** What the verdicts hold for, such as the commits that were recorded. */
  scope: text,
  /** The auditor's own router, where the dispatcher's claims were pointed at one. */
  target: text.optional(),
  /** The commit that was checked out, and whether the work tree had no change or new file. Absent outside a repository. */
  git: z.object({ commit: text, clean: z.boolean() }).optional(),
  /** What the claims cite. */
  sources: z.array(source).optional(),
  /** Says that the claims are paraphrased, where they are. */
  wording: text.optional(),
  claims: z.array(claimResult),
  /** Verdicts that differ from the frozen ones. A side is absent if the claim is new or gone. */
  changes: z.array(z.object({ claim: text, frozen: verdict.optional(), now: verdict.optional() })),
  /** The claims whose evidence showed too little for a verdict, where that has not been accepted. */
  untested: texts.optional(),
  /** Why the audit ended before its last claim. */
  partial: text.optional(),
  warnings: texts,
});
export type AuditResult = z.infer<typeof auditResultSchema>;
