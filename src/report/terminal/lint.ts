import { groupBy } from "../../explain/group.js";
import type { Finding } from "../../explain/lint/finding.js";
import { counted } from "../text.js";
import { clipped, indented } from "./layout.js";
import { MARKS, paint } from "./paint.js";

const MOST_FINDINGS = 10;

/** A paragraph for each rule that found something. `scope` says what was read. */
export function lintReport(findings: Finding[], scope: string): string {
  if (findings.length === 0) return `${MARKS.held()} No hazard in ${scope}.`;
  const paragraphs = [...groupBy(findings, ({ rule }) => rule)].map(([rule, found]) => {
    const rest = found.length - MOST_FINDINGS;
    return [
      `${paint("yellow", "!")} ${paint("bold", rule)}`,
      ...indented(found.slice(0, MOST_FINDINGS).map(({ message }) => clipped(message))),
      ...indented(rest > 0 ? [paint("dim", `and ${counted(rest, "more finding")}: --json lists them all`)] : []),
    ].join("\n");
  });
  return [...paragraphs, `${counted(findings.length, "finding")} in ${scope}.`].join("\n\n");
}
