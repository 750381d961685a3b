import type { AuditResult } from "../../result/audit.js";
import type { ComparisonResult } from "../../result/comparison.js";
import type { CoverageResult } from "../../result/coverage.js";
import { scenarioToShow } from "../../result/involved.js";
import { outcomeOf } from "../../result/outcome.js";
import { type Problem, problemsOf } from "../../result/problems.js";
import type { Result } from "../../result/result.js";
import type { RunResult } from "../../result/run.js";
import { yamlText } from "../case-file.js";
import { auditFailures, claimFacts, evidenceSummary, sourceFacts } from "../summary/audit.js";
import { comparisonTables, taskFacts } from "../summary/comparison.js";
import { defectFacts } from "../summary/defect.js";
import { EXPLORED, explorationFacts, graphTable } from "../summary/exploration.js";
import { extentOf, idTable, problemNotes } from "../summary/problem.js";
import { provenanceOf } from "../summary/provenance.js";
import { coverageOf, invariantTable, reachedFacts, warningsOf } from "../summary/run.js";
import type { Fact } from "../summary/table.js";
import { witnessTable } from "../summary/witness.js";
import { storyLines } from "../terminal/scenario.js";
import { printable } from "../text.js";
import { coverageMarkdown } from "./coverage.js";
import { moveParts } from "./markdown-moves.js";
import { blocks, code, factList, folded, list, plain, section, table } from "./markdown-syntax.js";

export function markdownReport(result: Result): string {
  return `${markdownParts(result, { originals: true }).join("\n\n")}\n`;
}

/** The report in parts that each stand alone, so that it can be cut between any two. The weightiest come first. */
export function markdownParts(result: Result, { originals }: { originals: boolean }): string[] {
  if (result.kind === "diff" && result.moves) return commentParts(result);
  if (result.kind === "coverage") return coverageMarkdown(result);
  const provenance = provenanceOf(result);
  const isHash = ([label]: Fact): boolean => label === "input";
  const head = blocks(
    `# routecheck ${result.kind}`,
    `**${plain(outcomeOf(result).headline)}**`,
    factList(provenance.filter((fact) => !isHash(fact))),
  );
  return [head, ...bodyOf(result, originals), section("Inputs", factList(provenance.filter(isHash)))].filter(Boolean);
}

/** A diff on the user's own plans is a comment for a pull request: the verdict, what moved, and all else folded away. */
function commentParts(run: RunResult): string[] {
  return [
    blocks(
      "### routecheck diff",
      `**${plain(outcomeOf(run).headline)}**`,
      plain(`This compares ${run.target} with ${run.against}.`),
    ),
    ...moveParts(run),
    list([...coverageOf(run), ...warningsOf(run)]),
    ...problemsOf(run).map((problem) => folded(`A case of ${plain(problem.name)}`, problemPart(problem, run))),
    folded("What was run", factList(provenanceOf({ ...run, inputs: run.inputs.slice(0, MOST_INPUTS) }))),
  ].filter(Boolean);
}

/** A folder of plans may hold thousands of files. result.json has every hash. */
const MOST_INPUTS = 20;

function bodyOf(result: Exclude<Result, CoverageResult>, originals: boolean): string[] {
  if (result.kind === "audit") return auditParts(result);
  return result.kind === "comparison" ? comparisonParts(result) : runParts(result, originals);
}

function runParts(run: RunResult, originals: boolean): string[] {
  const problems = problemsOf(run);
  const overview = table({
    head: ["problem", "status", "struck"],
    rows: problems.map((problem) => [problem.name, problem.status, extentOf(problem, run)]),
  });
  const cases = table({
    head: ["file", "outcome", "waiver"],
    rows: run.cases.map(({ file, outcome, waiver }) => [file, outcome, waiver?.status ?? ""]),
  });
  return [
    list(coverageOf(run)),
    section("Warnings", list(warningsOf(run))),
    section(run.kind === "diff" ? "Differences" : "Problems", overview),
    ...problems.flatMap((problem) => [
      problemPart(problem, run),
      originals ? folded("The original scenario", code("json", JSON.stringify(problem.lead.original))) : "",
    ]),
    section(EXPLORED, blocks(table(graphTable(run)), factList(explorationFacts(run)))),
    section("Witnessed", table(witnessTable(run))),
    section("Invariants", table(invariantTable(run))),
    section("Reached", factList(reachedFacts(run))),
    section("Saved cases", cases),
  ];
}

function problemPart(problem: Problem, run: RunResult): string {
  const { message, preceded_by, log = [], replay } = problem.lead;
  const scenario = scenarioToShow(problem.lead);
  const story = storyLines(problem.lead);
  return blocks(
    `### ${plain(problem.name)}`,
    plain(message),
    factList([...defectFacts(problem.lead, run, problem.defects), ...problemNotes(problem, run)]),
    ...(story.length > 0
      ? [code("text", story.join("\n")), folded("The scenario", code("yaml", yamlText(scenario)))]
      : [code("yaml", yamlText(scenario))]),
    replay && code("sh", printable(replay)),
    table(idTable(problem, run)),
    preceded_by && folded("Earlier requests", code("yaml", yamlText(preceded_by))),
    log.length > 0 && folded("The target's log", code("text", log.map((line) => `| ${printable(line)}`).join("\n"))),
  );
}

function auditParts(audit: AuditResult): string[] {
  const verdicts = table({
    head: ["id", "verdict", "evidence", "claim", "limits, or why it is not testable"],
    rows: audit.claims.map((claim) => [
      claim.id,
      claim.verdict,
      evidenceSummary(claim),
      claim.claim,
      claim.remark ?? "",
    ]),
  });
  return [
    section(audit.title, plain(audit.scope)),
    section("Failures", factList(auditFailures(audit))),
    section("Warnings", list(audit.warnings)),
    section("Sources", factList(sourceFacts(audit))),
    section("Verdicts", verdicts),
    ...audit.claims.map((claim) =>
      blocks(
        `### ${plain(claim.id)}: ${claim.verdict}`,
        plain(claim.claim),
        factList(claimFacts(claim)),
        claim.command && code("sh", printable(claim.command)),
      ),
    ),
  ];
}

function comparisonParts(comparison: ComparisonResult): string[] {
  return [
    section("Caveats", list(comparison.caveats)),
    section("Tasks", factList(taskFacts(comparison))),
    ...comparisonTables(comparison).map((titled) => section(titled.title, table(titled))),
  ];
}
