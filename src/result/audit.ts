import type { Provenance } from "./provenance.js";

export const CLAIM_VERDICTS = ["reproduced", "qualified", "refuted", "illustrated", "not testable here"] as const;

export type ClaimVerdict = (typeof CLAIM_VERDICTS)[number];

/** What `audit` found. */
export interface AuditResult extends Provenance {
  kind: "audit";
  title: string;
  /** What the verdicts hold for, such as the commits that were recorded. */
  scope: string;
  /** The auditor's own router, where the dispatcher's claims were pointed at one. */
  target?: string;
  /** What the claims cite. */
  sources?: Source[];
  /** Says that the claims are paraphrased, where they are. */
  wording?: string;
  claims: ClaimResult[];
  /** Verdicts that differ from the frozen ones. A side is absent if the claim is new or gone. */
  changes: { claim: string; frozen?: ClaimVerdict; now?: ClaimVerdict }[];
  /** The claims whose evidence showed too little for a verdict, where that has not been accepted. */
  untested?: string[];
  /** Why the audit ended before its last claim. */
  partial?: string;
  warnings: string[];
}

export interface Source {
  id: string;
  title: string;
  author?: string;
  project?: string;
  date?: string;
  address?: string;
}

export interface Citation {
  /** A source's id. */
  source: string;
  section: string;
}

export interface ClaimResult {
  id: string;
  /** Where the claim was made, in words. */
  source: string;
  cites?: Citation[];
  claim: string;
  verdict: ClaimVerdict;
  /** All that limits the claim, its conditions first, or why it is not testable here. */
  remark?: string;
  evidence: EvidenceResult[];
  /** What the evidence takes for granted, and the claim does not. Any of them qualifies it. */
  conditions?: string[];
  /** Facts that were read and not run. They never move a verdict. */
  notes: string[];
  /** The claim on another target or input, where its verdict must differ. */
  control?: { description: string; verdict: ClaimVerdict; flipped: boolean };
  /** The command that reproduces this verdict. */
  command?: string;
}

export interface EvidenceResult {
  /** Such as `recording`, `invariant`, `case`, `figure` or `live probe`. */
  kind: string;
  /** `exception`: evidence for the stated exception. `context`: shown beside the claim, and moves no verdict. */
  role: "support" | "exception" | "context";
  /** What was run, on what. */
  description: string;
  observed: string;
  holds: boolean;
  /** Present where nothing could be told, so that `holds: false` says nothing against the claim. */
  not_judged?: true;
  /** The command that shows this evidence, and no other. */
  command?: string;
}
