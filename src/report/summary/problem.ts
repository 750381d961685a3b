import type { Problem } from "../../result/problems.js";
import type { RunResult } from "../../result/run.js";
import { storyLines } from "../terminal/scenario.js";
import { counted, printable } from "../text.js";
import { defectFacts, struck } from "./defect.js";
import { type Fact, present, type Table } from "./table.js";

/** How often a problem struck. Its ids may share scenarios, so their counts do not add up. */
export function extentOf({ defects }: Problem, run: RunResult): string {
  const commonest = defects.reduce((a, b) => (b.count > a.count ? b : a));
  if (defects.length === 1) return struck(commonest, run);
  // A row of a log is one step, and has only one id for each invariant, so there they do.
  if (run.log?.unjudged && defects.every(({ invariant }) => invariant === commonest.invariant)) {
    const count = defects.reduce((sum, defect) => sum + defect.count, 0);
    return `${struck({ ...commonest, count, steps: count }, run)}, under ${counted(defects.length, "id")}`;
  }
  return `${commonest.count > 0 ? "at least " : ""}${struck(commonest, run)}, under ${counted(defects.length, "id")}`;
}

export function idTable({ defects, status }: Problem, run: RunResult): Table {
  return {
    head: ["id", "struck", ""],
    rows: defects.map((defect) => {
      const { id, recurs, waiver } = defect;
      const remarks = [
        (recurs === "flaky" || recurs === "after-history") && recurs,
        waiver && status === "open" && "waived",
      ];
      return [id, struck(defect, run), remarks.filter(Boolean).join(", ")];
    }),
  };
}

/** What its owner can do about it, besides fixing the router. */
export function problemNotes(problem: Problem, run: RunResult): Fact[] {
  return [...waiverFacts(problem), ...suggestionFacts(problem, run)];
}

function waiverFacts({ name, lead: { new_since } }: Problem): Fact[] {
  if (!new_since) return [];
  return [
    ["new failure", `This is new since the waiver ${new_since.waiver}. ${new_since.why}`],
    ["to accept it", new_since.accept ?? `waive ${name} again`],
  ];
}

function suggestionFacts({ lead: { suggestion, contract } }: Problem, run: RunResult): Fact[] {
  if (!suggestion) return [];
  const { line, change, meaning, replaces } = suggestion;
  const written = contract ?? run.contract;
  const base =
    typeof written === "string" &&
    (written
      .split(",")
      .filter((word) => word !== replaces)
      .join(",") ||
      "basic");
  const where = base
    ? `Put it in a contract file, under \`extends: ${base}\`, and give that file to --contract.`
    : replaces && `Take \`${replaces}\` out of the contract's \`extends\`.`;
  return present([
    ["by design?", `If the router is meant to ${meaning}, one option makes every failure of this problem lawful.`],
    ["what is new", change],
    ["line to add", line],
    ["where", where],
  ]);
}

/** Everything about a problem that fits on a line. */
export function problemFacts(problem: Problem, run: RunResult): Fact[] {
  return [
    ["problem", problem.name],
    ...defectFacts(problem.lead, run, problem.defects),
    ...problemNotes(problem, run),
    ...idTable(problem, run).rows.map((cells): Fact => ["id", cells.filter(Boolean).join(", ")]),
  ];
}

/** A problem in a few printable lines, for an annotation or an alert. */
export function problemText(problem: Problem, run: RunResult): string {
  const { message, replay } = problem.lead;
  const facts = present([...problemFacts(problem, run), ["replay", replay]]);
  return [message, ...storyLines(problem.lead), ...facts.map(([label, text]) => `${label}: ${text}`)]
    .map(printable)
    .join("\n");
}
