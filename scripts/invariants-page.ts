import { invariants } from "../src/invariants/catalogue.js";
import type { Invariant } from "../src/invariants/invariant.js";
import { SITUATIONS, SYMPTOMS } from "../src/invariants/symptoms.js";

const FEATURES: Record<string, string> = { bids: "the `auction` contract", prices: "the `market` contract" };

function entry({ id, summary, details, needs, unlock, variants }: Invariant): string {
  return [
    `## ${id}`,
    "",
    summary,
    "",
    details,
    "",
    ...(needs ? [`- Needs: ${FEATURES[needs] ?? `\`${needs}\` in the contract`}.`] : []),
    `- Judged given: ${unlock}.`,
    ...(variants ? [`- Asked again with: ${variants.map(({ change }) => change).join("; ")}.`] : []),
  ].join("\n");
}

function table(head: string, rows: Record<string, string>): string {
  return [
    `| ${head} | meaning |`,
    "| --- | --- |",
    ...Object.entries(rows).map(([name, text]) => `| \`${name}\` | ${text} |`),
  ].join("\n");
}

export function invariantsPage(): string {
  const sections = [
    "# Invariants",
    "<!-- Generated from src/invariants by `npm run generate`. -->",
    "An agent is *eligible* for a step if it is routable and alone declares every *enforced* tag: the tags that the\n" +
      "contract's resolver gives. [Contracts](contracts.md) explains verdicts, what is left free, and which invariant a\n" +
      "failure is reported under.",
    ...invariants.map(entry),
    "## Symptoms and situations",
    "A defect's id is `invariant.symptom.situation`. Symptoms are listed worst first, as reports list defects.",
    table("symptom", Object.assign({}, ...Object.values(SYMPTOMS))),
    table("situation", SITUATIONS),
  ];
  return `${sections.join("\n\n")}\n`;
}
