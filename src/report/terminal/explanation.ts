import { nameOf, skippedBy } from "../../contract/contract.js";
import { type Explanation, firstWrongCall, type Violation } from "../../explain/explanation.js";
import { exchangesOf, speechText, WENT_WRONG } from "../summary/conversation.js";
import { outsideWarnings } from "../summary/funnel.js";
import type { Fact } from "../summary/table.js";
import { printable } from "../text.js";
import { funnelLines, headingOf } from "./funnel.js";
import { clipped, factLines, indented } from "./layout.js";
import { MARKS, paint, warningLines } from "./paint.js";
import { eventParagraphs } from "./turns.js";

const MOST_LOG_LINES = 10;

/** A paragraph a step. */
export function explanationReport(explanation: Explanation): string {
  const { target, contract, funnels, violations } = explanation;
  const skipped = skippedBy(contract).join(", ");
  const broken = (step: string | undefined): string[] =>
    violations
      .filter(
        (violation) => violation.event === undefined && (violation.step === step || explanation.timeline !== undefined),
      )
      .flatMap(violationLines);
  const steps = funnels.map((funnel) => [
    paint("bold", headingOf(funnel)),
    ...indented([...funnelLines(funnel, funnel.allowed), ...broken(funnel.step)]),
  ]);
  const isCutShort = funnels.some(({ losses }) => losses.some(({ agents }) => agents.length > 4));
  const hint = isCutShort ? [paint("dim", "--agent ID asks about one agent, and --json lists them all.")] : [];
  return [
    [printable(`${target}, under the contract ${nameOf(contract)}${skipped && `, which skips ${skipped}`}`)],
    ...steps,
    ...eventParagraphs(explanation, (event) =>
      violations.filter((violation) => violation.event === event).flatMap(violationLines),
    ),
    ...callParagraphs(explanation),
    broken(undefined),
    warningLines(outsideWarnings(explanation)),
    hint,
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** With hand-offs, a paragraph for each call to the model. */
function callParagraphs({ transcript, violations }: Explanation): string[][] {
  const rows = transcript ? exchangesOf(transcript, firstWrongCall(violations)) : [];
  return rows.map((row) => {
    if (typeof row === "string") return [row];
    const { speaker, offered, flaws, result, error, isWrong } = row;
    const facts: Fact[] = [
      ["is offered", offered],
      ...flaws.map((flaw): Fact => ["flaw", flaw]),
      ["the model", speechText(row)],
      ["then", error ? `${result}: ${error}` : result],
    ];
    return [
      `${paint("bold", printable(`call ${row.number}  ${speaker}`))}${isWrong ? `   ${MARKS.failed()} ${WENT_WRONG}` : ""}`,
      ...indented(factLines(facts.map(([label, text]) => [label, clipped(text)]))),
    ];
  });
}

function violationLines({ invariant, message, log = [] }: Violation): string[] {
  return [
    `${MARKS.failed()} ${paint("bold", invariant)}  ${clipped(message)}`,
    ...indented(log.slice(-MOST_LOG_LINES).map((line) => `| ${clipped(line)}`)),
  ];
}
