import builder, { type Builder, type TestSuite } from "junit-report-builder";
import type { AuditResult } from "../../result/audit.js";
import { scenarioToShow } from "../../result/involved.js";
import { outcomeOf } from "../../result/outcome.js";
import { problemsOf } from "../../result/problems.js";
import type { Defect, RunResult } from "../../result/run.js";
import { auditFailures, claimFacts, sourceFacts } from "../summary/audit.js";
import { problemFacts } from "../summary/problem.js";
import { provenanceOf } from "../summary/provenance.js";
import { coverageOf, remarkOn, verdictOf, warningsOf } from "../summary/run.js";
import { type Fact, present } from "../summary/table.js";
import { timelineLines } from "../terminal/scenario.js";
import { number, printable } from "../text.js";

interface Test {
  group: string;
  name: string;
  status: "passed" | "skipped" | "failure" | "error";
  message?: string;
  facts: Fact[];
}

/** It holds a failure or an error exactly when the exit code is not 0. What was not judged is skipped. */
export function junitReport(result: RunResult | AuditResult): string {
  // The package is CommonJS, and its types wrongly give it a `default` field.
  const report = (builder as unknown as Builder).newBuilder().name("routecheck");
  const suite = report.testSuite().name(`routecheck ${result.kind}`);
  const notes =
    result.kind === "audit" ? [result.scope, ...result.warnings] : [...coverageOf(result), ...warningsOf(result)];
  for (const [name, value] of provenanceOf(result)) suite.property(name, printable(value));
  for (const [name, value] of result.kind === "audit" ? sourceFacts(result) : [])
    suite.property(name, printable(value));
  for (const note of notes) suite.property("note", printable(note));
  for (const test of result.kind === "audit" ? auditTests(result) : runTests(result)) add(suite, test);
  return `${report.build()}\n`;
}

/** `printable` leaves no character that XML forbids. */
function add(suite: TestSuite, { group, name, status, message = "", facts }: Test): void {
  const test = suite
    .testCase()
    .className(`routecheck.${printable(group)}`)
    .name(printable(name));
  const lines = facts.map(([label, text]) => printable(`${label}: ${text}`));
  // The builder guards against only the first `]]>`, and a second would end its CDATA section.
  const body = lines.join("\n").replaceAll("]]>", "]]\\u003e");
  if (status === "failure") test.failure(printable(message), printable(group)).stacktrace(body);
  else test.standardOutput(body);
  if (status === "error") test.error(printable(message));
  if (status === "skipped") test.skipped();
}

/** A test for each problem, and one for each invariant that has no defect. */
function runTests(run: RunResult): Test[] {
  const tests = problemsOf(run).map((problem): Test => {
    const { lead, status } = problem;
    return {
      group: lead.invariant,
      name: lead.id,
      status: status === "open" ? "failure" : "skipped",
      message: lead.message,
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
    tests.push({ group: count.id, name: count.id, status: verdictOf(count) === "held" ? "passed" : "skipped", facts });
  }
  const { code, headline } = outcomeOf(run);
  if (code === 3 || (code === 0 && run.kind === "diff")) {
    const status = code === 3 ? "error" : "passed";
    tests.push({ group: run.kind, name: "outcome", status, message: headline, facts: [["outcome", headline]] });
  }
  return tests;
}

function evidenceFacts(defect: Defect): Fact[] {
  const { replay, preceded_by, original, log = [] } = defect;
  return present([
    ...timelineLines(defect).map((line): Fact => ["timeline", line]),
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
      message,
      facts: present([["claim", claim.claim], ...claimFacts(claim), ["command", claim.command]]),
    };
  });
  const gone = failures.filter(([id]) => !audit.claims.some((claim) => claim.id === id));
  return [
    ...tests,
    ...gone.map(([name, message]): Test => ({ group: "audit", name, status: "failure", message, facts: [] })),
  ];
}
