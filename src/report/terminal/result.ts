import { outcomeOf } from "../../result/outcome.js";
import type { Result } from "../../result/result.js";
import { subjectOf } from "../summary/provenance.js";
import { printable } from "../text.js";
import { auditParagraphs } from "./audit.js";
import { comparisonParagraphs } from "./comparison.js";
import { coverageParagraphs } from "./coverage.js";
import { paint } from "./paint.js";
import { runParagraphs } from "./run.js";

const COLOURS = { 0: "green", 1: "red", 3: "yellow" } as const;

export function terminalReport(result: Result): string {
  const { code, headline } = outcomeOf(result);
  const subject = subjectOf(result).map(([label, text]) => `${label} ${text}`);
  return [
    [printable([`routecheck ${result.version} ${result.kind}`, ...subject].join(" · "))],
    ...paragraphsOf(result),
    [paint(COLOURS[code], printable(headline))],
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function paragraphsOf(result: Result): string[][] {
  if (result.kind === "coverage") return coverageParagraphs(result);
  if (result.kind === "audit") return auditParagraphs(result);
  return result.kind === "comparison" ? comparisonParagraphs(result) : runParagraphs(result);
}
