import type { AuditResult } from "../../result/audit.js";
import type { CoverageResult } from "../../result/coverage.js";
import { gapsOf } from "../../result/gaps.js";
import { scenarioToShow } from "../../result/involved.js";
import { outcomeOf } from "../../result/outcome.js";
import { problemsOf } from "../../result/problems.js";
import type { Defect, RunResult } from "../../result/run.js";
import { auditFailures, claimFacts, sourceFacts } from "../summary/audit.js";
import { waiverText } from "../summary/defect.js";
import { problemFacts } from "../summary/problem.js";
import { provenanceOf } from "../summary/provenance.js";
import { coverageOf, remarkOn, verdictOf, warningsOf } from "../summary/run.js";
import { type Fact, present } from "../summary/table.js";
import { storyLines } from "../terminal/scenario.js";
import { number } from "../text.js";
import { coverageJunit } from "./coverage.js";
import { junitXml, type Test } from "./junit-syntax.js";

/** It holds a failure or an error exactly when the exit code is not 0. What was not judged is skipped. */
export function junitReport(result: RunResult | AuditResult | CoverageResult): string {
  if (result.kind === "coverage") return coverageJunit(result);
  const isAudit = result.kind === "audit";
  const notes = isAudit ? [result.scope, ...result.warnings] : [...coverageOf(result), ...warningsOf(result)];
  const properties = [
    ...provenanceOf(result),
    ...(isAudit ? sourceFacts(result) : []),
    ...notes.map((note): Fact => ["note", note]),
  ];
  return junitXml(`routecheck ${result.kind}`, properties, isAudit ? auditTests(result) : runTests(result));
}

/** A test for each problem, and one for each invariant that has no defect. */
function runTests(run: RunResult): Test[] {
  const tests = problemsOf(run).map((problem): Test => {
    const { lead, status } = problem;
    return {
      group: lead.invariant,
      name: lead.id,
      status: status === "open" ? "failure" : "skipped",
      message: lead.waiver ? `Waived: ${waiverText(lead.waiver)}` : lead.message,
      facts: [["message", lead.message], ...problemFacts(problem, run), ...evidenceFacts(lead)],
    };
  });
  for (const count of run.invariants.filter(({ id }) => !run.defects.some((defect) => defect.invariant === id))) {
    const facts = present([
      ["held", number(count.judged - count.failed)],
      ["failed", number(count.failed)],
      ["not judged", number(count.not_judged)],
      ["note", remarkOn(count, run)],
    ]);
    const status = verdictOf(count) === "held" ? "passed" : "skipped";
    tests.push({ group: count.id, name: count.id, status, message: remarkOn(count, run) || verdictOf(count), facts });
  }
  const { code, headline } = outcomeOf(run);
  if (code === 3 || (code === 0 && run.kind === "diff")) {
    const status = code === 3 ? "error" : "passed";
    tests.push({
      group: run.kind,
      name: "outcome",
      status,
      message: headline,
      facts: [["outcome", headline], ...gapsOf(run).map(({ mend }): Fact => ["to mend it", mend])],
    });
  }
  return tests;
}

function evidenceFacts(defect: Defect): Fact[] {
  const { replay, preceded_by, original, log = [] } = defect;
  return present([
    ...storyLines(defect).map((line): Fact => [defect.transcript ? "conversation" : "timeline", line]),
    ["replay", replay],
    ["scenario", JSON.stringify(scenarioToShow(defect))],
    ["preceded by", JSON.stringify(preceded_by)],
    ["original", JSON.stringify(original)],
    ...log.map((line): Fact => ["log", line]),
  ]);
}

/** A test is that a claim keeps its verdict, so the name says which verdict: a refuted claim can pass. */
function auditTests(audit: AuditResult): Test[] {
  const failures = auditFailures(audit);
  const tests = audit.claims.map((claim): Test => {
    const message = failures.flatMap(([id, failure]) => (id === claim.id ? [failure] : [])).join(" ");
    const unchanged = claim.verdict === "not testable here" ? "skipped" : "passed";
    return {
      group: "audit",
      name: `${claim.id} is ${claim.verdict}`,
      status: message ? "failure" : unchanged,
      message: message || claim.remark || claim.verdict,
      facts: present([["claim", claim.claim], ...claimFacts(claim), ["command", claim.command]]),
    };
  });
  const gone = failures.filter(([id]) => !audit.claims.some((claim) => claim.id === id));
  return [
    ...tests,
    ...gone.map(([name, message]): Test => ({ group: "audit", name, status: "failure", message, facts: [] })),
  ];
}
