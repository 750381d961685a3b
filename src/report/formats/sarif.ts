import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Sarif from "sarif";
import { skippedBy } from "../../contract/contract.js";
import type { Rule } from "../../contract/types.js";
import { invariants as catalogue } from "../../features/index.js";
import type { CoverageResult } from "../../result/coverage.js";
import { outcomeOf } from "../../result/outcome.js";
import { type Problem, problemsOf } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import { firstInCheckout, locationOf } from "../location.js";
import { coverageNotes, failingReasons, reasonText } from "../summary/coverage.js";
import { waiverText } from "../summary/defect.js";
import { problemText } from "../summary/problem.js";
import { warningsOf } from "../summary/run.js";
import { jsonText, printable } from "../text.js";

/** `onlyOpen` is for GitHub code scanning, which ignores suppressions and would raise an alert for a waived defect. */
export function sarifReport(run: RunResult | CoverageResult, { onlyOpen = false } = {}): string {
  if (run.kind === "coverage") return coverageSarif(run);
  const { version, kind, target, against, contract, seed, runs, shard, partial, exhaustive, inputs, invariants } = run;
  const problems = problemsOf(run).filter(({ status }) => !onlyOpen || status === "open");
  const rules = [...new Set([...invariants.map(({ id }) => id), ...problems.map(({ lead }) => lead.invariant)])];
  const contracts = [contract, ...run.defects.map((defect) => defect.contract)];
  const own = contracts.flatMap((written) => (typeof written === "object" && written.rules) || []);
  const skipped = skippedBy(contract);
  const notes = [...warningsOf(run), ...(skipped.length > 0 ? [`The contract skips ${skipped.join(", ")}.`] : [])];
  const { code, headline } = outcomeOf(run);
  const log: Sarif.Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "routecheck", version, rules: rules.map((id) => ruleOf(id, own)) } },
        invocations: [
          {
            // An empty list of results must not read as clean when the run was cut short or judged nothing.
            executionSuccessful: code !== 3 && partial === undefined,
            exitCode: code,
            exitCodeDescription: printable(headline),
            toolExecutionNotifications: notes.map((text) => ({
              level: "warning",
              message: messageOf(printable(text)),
            })),
          },
        ],
        results: problems.map((problem) => ({
          ruleId: problem.lead.invariant,
          ruleIndex: rules.indexOf(problem.lead.invariant),
          level: problem.status === "open" ? "error" : "note",
          ...resultOf(problem, run),
        })),
        properties: { kind, target, against, contract, seed, runs, shard, partial, exhaustive, inputs, invariants },
      },
    ],
  };
  return jsonText(log);
}

/** GitHub shows at most this many results of a run. */
const MOST_RESULTS = 5000;

/** A result for each reason why plans are dead or, in a gate, lost. */
function coverageSarif(result: CoverageResult): string {
  const { code, headline } = outcomeOf(result);
  const { file, line } = firstInCheckout(result.inputs);
  const reasons = failingReasons(result).slice(0, MOST_RESULTS);
  const rules = [...new Set(reasons.map(({ cause }) => cause))].map((id) => ruleOf(id, []));
  const notes = coverageNotes(result).map((text) => ({
    level: "warning" as const,
    message: messageOf(printable(text)),
  }));
  const run: Sarif.Run = {
    tool: { driver: { name: "routecheck", version: result.version, rules } },
    // Without a category of its own, it would close the alerts of a check.
    automationDetails: { id: "routecheck-coverage/" },
    invocations: [
      {
        executionSuccessful: code !== 3,
        exitCode: code,
        exitCodeDescription: printable(headline),
        toolExecutionNotifications: notes,
      },
    ],
    results: reasons.map((reason) => ({
      ruleId: reason.cause,
      level: "error",
      message: messageOf(printable(reasonText(reason))),
      locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
      partialFingerprints: { "reason/v1": reason.why },
      occurrenceCount: reason.plans.length,
    })),
  };
  return jsonText({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

function ruleOf(id: string, own: Rule[]): Sarif.ReportingDescriptor {
  const rule = own.find((candidate) => candidate.id === id);
  const written = rule && { summary: printable(rule.summary || id), details: printable(rule.require) };
  // A diff and a probe report under names that are not in the catalogue.
  const { summary = id, details = id } = written ?? catalogue.find((invariant) => invariant.id === id) ?? {};
  return { id, shortDescription: { text: id }, fullDescription: messageOf(summary), help: messageOf(details) };
}

function resultOf(problem: Problem, run: RunResult): Sarif.Result {
  const { lead: defect, defects } = problem;
  const { waiver } = defect;
  const { file, line } = locationOf(defect, run);
  return {
    message: messageOf(problemText(problem, run)),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
    // GitHub's action adds `primaryLocationLineHash`, and warns if it finds one that it did not compute.
    partialFingerprints: { "problem/v1": problem.name },
    occurrenceCount: Math.max(defect.count, 1),
    suppressions: waiver ? [{ kind: "external", justification: printable(waiverText(waiver)) }] : [],
    properties: { ...defect, ids: defects.map(({ id }) => id) },
  };
}

/** Even in a plain message, SARIF reads `{0}` as a placeholder and `[text](target)` as a link. */
function messageOf(text: string): { text: string } {
  const unlinked = text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text;
  return { text: unlinked.replace(/[{}]/g, "$&$&") };
}

function uriOf(path: string): string {
  return isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
}
