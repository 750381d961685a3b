// A result of `coverage` in each format. The files beside this one have the syntax.
import type { CoverageResult } from "../../result/coverage.js";
import { outcomeOf } from "../../result/outcome.js";
import { firstFew } from "../../wording/names.js";
import {
  type CoverageTable,
  coverageFacts,
  coverageNotes,
  coverageTables,
  failingReasons,
  reasonText,
} from "../summary/coverage.js";
import { provenanceOf, subjectOf } from "../summary/provenance.js";
import type { Fact } from "../summary/table.js";
import { counted, number } from "../text.js";
import { junitXml, type Test } from "./junit-syntax.js";
import { blocks, factList, folded, list, plain, section, table } from "./markdown-syntax.js";

/** GitHub refuses a comment of more than 65,536 characters, so every list and every cell has a limit. */
const MOST_ROWS = 10;
const LONGEST_TEXT = 200;
const MOST_TESTS = 200;

/** A comment for a pull request: the verdict and what fails it, with the rest folded away. */
export function coverageMarkdown(result: CoverageResult): string[] {
  const cut = (text: string): string =>
    text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, "")}…` : text;
  const facts = (all: Fact[]): string => factList(all.map(([label, text]) => [label, cut(text)]));
  const drawn = ({ rows, ...rest }: CoverageTable): string =>
    blocks(
      table({ ...rest, rows: rows.slice(0, MOST_ROWS).map((row) => row.map(cut)) }),
      rows.length > MOST_ROWS && `result.json has ${number(rows.length - MOST_ROWS)} more.`,
    );
  const open: CoverageTable["id"][] = result.lost ? ["lost"] : ["dead", "fixes", "critical"];
  if (result.lost?.length) open.push("fixes");
  const inputs = provenanceOf(result).filter(([label]) => label === "input" || label === "version");
  return [
    blocks(
      "# routecheck coverage",
      `**${plain(outcomeOf(result).headline)}**`,
      facts(
        [...subjectOf(result), ["lost", firstFew(result.lost ?? [], 20)] as Fact, ...coverageFacts(result)].filter(
          ([, text]) => text,
        ),
      ),
    ),
    section("Warnings", list(coverageNotes(result).slice(0, MOST_ROWS).map(cut))),
    ...coverageTables(result).map((one) =>
      open.includes(one.id) ? section(one.title, drawn(one)) : folded(one.title, drawn(one)),
    ),
    folded(
      counted(result.inputs.length, "input"),
      blocks(facts(inputs.slice(0, MOST_ROWS)), inputs.length > MOST_ROWS && "result.json has the rest."),
    ),
  ].filter(Boolean);
}

/** A row for each step that is dead or falls back. */
export function coverageRows({
  dead,
  fallbacks,
  lost,
}: CoverageResult): Record<(typeof COVERAGE_COLUMNS)[number], unknown>[] {
  const isLost = new Set(lost);
  return Object.entries({ dead, fallback: fallbacks }).flatMap(([status, rows]) =>
    rows.map(({ plan, step, cause, tags, agents, rules, message }) => ({
      plan,
      step: step ?? undefined,
      status,
      cause,
      tags,
      agents,
      rules,
      message,
      lost: lost && isLost.has(plan),
    })),
  );
}

export const COVERAGE_COLUMNS = [
  "plan",
  "step",
  "status",
  "cause",
  "tags",
  "agents",
  "rules",
  "message",
  "lost",
] as const;

/** One test for the verdict, and a failure for each reason that fails the run. */
export function coverageJunit(result: CoverageResult): string {
  const { code, headline } = outcomeOf(result);
  const notes = coverageNotes(result).map((note): Fact => ["note", note]);
  const verdict: Test = {
    group: "coverage",
    name: result.lost ? "no plan is lost" : "no plan is dead",
    status: ({ 0: "passed", 1: "failure", 3: "error" } as const)[code],
    message: headline,
    facts: [["outcome", headline], ...coverageFacts(result), ...notes],
  };
  const failures = failingReasons(result)
    .slice(0, MOST_TESTS)
    .map((reason): Test => {
      const message = reasonText(reason);
      return { group: reason.cause, name: `${reason.status}: ${reason.why}`, status: "failure", message, facts: [] };
    });
  return junitXml("routecheck coverage", provenanceOf(result), [verdict, ...failures]);
}
