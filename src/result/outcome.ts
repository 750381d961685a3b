import { counted, number } from "../wording/numbers.js";
import type { AuditResult } from "./audit.js";
import { CLAIM_VERDICTS } from "./claim-verdicts.js";
import type { BaselineOutcome, ComparisonResult } from "./comparison.js";
import type { CoverageResult } from "./coverage.js";
import { gapsOf, isOneShard } from "./gaps.js";
import { movesHeadline } from "./moves.js";
import { problemsOf } from "./problems.js";
import type { Result } from "./result.js";
import type { RunResult } from "./run.js";

interface Outcome {
  /** The exit code: passed, failed or inconclusive. */
  code: 0 | 1 | 3;
  headline: string;
}

const MOST_CAUSES = 3;

export function outcomeOf(result: Result): Outcome {
  if (result.kind === "coverage") return coverageOutcome(result);
  if (result.kind === "audit") return auditOutcome(result);
  return result.kind === "comparison" ? comparisonOutcome(result) : runOutcome(result);
}

function runOutcome(run: RunResult): Outcome {
  const noun = run.kind === "diff" ? "difference" : "problem";
  const problems = problemsOf(run);
  const [open = 0, waived = 0] = ["open", "waived"].map((is) => problems.filter(({ status }) => status === is).length);
  const scope = run.kind === "replay" ? counted(run.cases.length, "saved case") : counted(run.runs, unitOf(run));
  const aside = waived > 0 ? `, besides ${number(waived)} waived` : "";
  if (open > 0) {
    const early = run.partial === undefined ? "" : " The run ended early.";
    const found = run.moves?.length ? movesHeadline(run, scope) : `${counted(open, noun)} in ${scope}${aside}.`;
    const crashed = run.moves && run.defects.some(({ invariant }) => invariant === "well-formed");
    return { code: 1, headline: `${found}${crashed ? " A router gave no usable answer to some." : ""}${early}` };
  }
  const causes = gapsOf(run).map(({ cause }) => cause);
  if (causes.length > MOST_CAUSES + 1) causes.push(`and ${number(causes.splice(MOST_CAUSES).length)} more`);
  if (causes.length > 0) return { code: 3, headline: `Inconclusive: ${causes.join("; ")}.` };
  if (run.moves) return { code: 0, headline: movesHeadline(run, scope) };
  const kind = run.strict ? "random picks" : "tie-breaking. To fail on any repeatable difference, use --strict";
  const part = isOneShard(run) ? " This is one shard: report judges whether the whole run tested enough." : "";
  const ties = run.ties?.length ? `, other than in ${kind}` : "";
  return { code: 0, headline: `No ${run.kind === "diff" ? noun : "defect"} in ${scope}${aside}${ties}.${part}` };
}

/** What `runs` counts. */
export function unitOf({ log, moves }: RunResult): string {
  if (moves) return log ? "row" : "plan";
  return log?.unjudged ? "row" : "scenario";
}

function auditOutcome({ claims, changes, partial, untested = [] }: AuditResult): Outcome {
  const stuck = claims.filter((claim) => claim.control?.flipped === false).length;
  const tally = CLAIM_VERDICTS.flatMap((verdict) => {
    const count = claims.filter((claim) => claim.verdict === verdict).length;
    return count > 0 ? [`${number(count)} ${verdict}`] : [];
  });
  // Only a verdict that was frozen can have changed.
  const changed = changes.filter(({ frozen }) => frozen !== undefined).length;
  const refuted = changes.filter(({ frozen, now }) => frozen === undefined && now === "refuted").length;
  const others = changes.length - changed - refuted;
  const faults = [
    ...(changed > 0 ? [`${counted(changed, "verdict")} changed.`] : []),
    ...(refuted > 0 ? [`${counted(refuted, "claim")} ${refuted === 1 ? "is" : "are"} refuted.`] : []),
    ...(others > 0 ? [`${counted(others, "claim")} ${others === 1 ? "has" : "have"} no frozen verdict.`] : []),
    ...(stuck > 0 ? [`${counted(stuck, "control")} did not flip.`] : []),
  ];
  const total = `${counted(claims.length, "claim")}${tally.length > 0 ? ": " : ""}${tally.join(", ")}.`;
  if (faults.length > 0) return { code: 1, headline: [...faults, total].join(" ") };
  const tried = claims.filter(({ evidence }) => evidence.some(({ role }) => role === "support"));
  const judgedNone = tried.length > 0 && tried.every(({ verdict }) => verdict === "not testable here");
  const doubt = [
    partial !== undefined && "the audit ended early",
    judgedNone && "no claim could be judged",
    untested.length > 0 && `${counted(untested.length, "claim")} could not be judged`,
  ].find(Boolean);
  return doubt ? { code: 3, headline: `Inconclusive: ${doubt}. ${total}` } : { code: 0, headline: total };
}

function coverageOutcome({ plans, counts, lost, gained = [], gaps }: CoverageResult): Outcome {
  const all = counted(plans, "plan");
  const some = (count: number, state: string): string =>
    `${number(count)} of ${all} ${count === 1 ? "is" : "are"} ${state}`;
  const gains = gained.length > 0 ? `, and ${number(gained.length)} gained` : "";
  if (lost?.length) return { code: 1, headline: `${some(lost.length, "lost")}${gains}.` };
  if (!lost && counts.dead > 0) return { code: 1, headline: `${some(counts.dead, "dead")}.` };
  if (gaps.length > 0) return { code: 3, headline: `Inconclusive: ${gaps.map(({ cause }) => cause).join("; ")}.` };
  if (lost) return { code: 0, headline: `${some(0, "lost")}${gains}.` };
  const rest = counts.fallback > 0 ? ", and the rest can fall back" : "";
  return { code: 0, headline: `${some(counts.served, "served")}${rest}.` };
}

const AGAINST_BASELINE: Record<BaselineOutcome["status"], string> = {
  same: "The same as the baseline.",
  better: "Better than the baseline.",
  worse: "Worse than the baseline.",
  explained: "Worse than the baseline, for a reason that it records.",
  "other-inputs": "Not held against the baseline, which was frozen on other inputs or routers.",
  frozen: "Frozen as the baseline.",
};

function comparisonOutcome({ scores, tasks, baseline, failures, gaps = [] }: ComparisonResult): Outcome {
  const worse = baseline?.status === "worse";
  if (gaps.length > 0 && !failures && !worse) {
    return { code: 3, headline: `Inconclusive: ${gaps.map(({ cause }) => cause).join("; ")}.` };
  }
  // What fails it comes first.
  const sentences = [
    failures && `A router gave no usable answer to ${counted(failures, "request")}.`,
    worse && AGAINST_BASELINE.worse,
    `${counted(scores.length, "score")} on ${counted(tasks.count, "task")}.`,
    baseline && !worse && AGAINST_BASELINE[baseline.status],
  ];
  return { code: failures || worse ? 1 : 0, headline: sentences.filter(Boolean).join(" ") };
}
