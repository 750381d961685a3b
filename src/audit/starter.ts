import { writeFileSync } from "node:fs";
import { basename, dirname, relative } from "node:path";
import { readText } from "../inputs/file.js";
import { refuse } from "../inputs/wording.js";

/** Writes a ledger for a design record, with no claim in it, and gives the number of headings that it lists. */
export function writeStarter(record: string, ledger: string): number {
  const markdown = readText(record).text;
  if (markdown.trim() === "") refuse(record, undefined, "this file is empty, so it has no claim to audit.");
  const headings = headingsOf(markdown);
  const text = starter(headings, relative(dirname(ledger), record));
  try {
    writeFileSync(ledger, text, { flag: "wx" });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST")
      refuse(ledger, undefined, `cannot be written: ${(error as Error).message}`);
    refuse(ledger, undefined, "this exists, and is kept. Name a new file: audit NEW.yaml --init RECORD.");
  }
  return headings.length;
}

/** Markdown's headings, with `#` before them or a rule under them, outside front matter, comments and code. */
export function headingsOf(markdown: string): string[] {
  const prose = markdown
    .replace(/\r\n?/g, "\n")
    .replace(/^---\n[\s\S]*?\n(?:---|\.\.\.)\n/, "")
    .replace(/^ {0,3}(`{3,}|~{3,})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm, "")
    .replace(/<!--[\s\S]*?-->/g, "");
  const heading = /^ {0,3}(?:#{1,6}[ \t]+(.+)|((?![-*+>|] )\S.*)\n {0,3}(?:=+|-{2,})[ \t]*$)/gm;
  const found = [...prose.matchAll(heading)].map(([, marked, ruled]) =>
    (marked ?? ruled ?? "").trim().replace(/\s#+$/, "").trim(),
  );
  return [...new Set(found.filter(Boolean))];
}

/** On one line and in quotes, so that no heading can end a comment or add a key. */
function yamlString(text: string): string {
  return JSON.stringify(text.replace(/[\p{Cc}\u2028\u2029]/gu, " "));
}

function starter(headings: string[], address: string): string {
  const title = yamlString(headings[0] ?? basename(address));
  const sections = headings.length > 0 ? headings : ["The whole record"];
  return `format_version: 1
title: ${title}
paraphrased: true
sources:
  - { id: record, title: ${title}, address: ${yamlString(address)} }

# Name the router, and the files that it runs with. Paths are relative to this ledger.
# For an adapter that calls your router, run: npx routecheck init --lang python (or ts, or go)
# exec: python3 routecheck_adapter.py
# contract: contract.yaml
# fleet: fleet.csv
# policy: policy.yaml

# The record's headings, to cite:
${sections.map((section) => `#   cites: [{ source: record, section: ${yamlString(section)} }]`).join("\n")}

# Write a claim for each thing that the record says. Of the evidence below, keep what would fail if the claim were false.
claims:
  # - id: a-short-name
  #   cites: [{ source: record, section: ${yamlString(sections[1] ?? (sections[0] as string))} }]
  #   claim: What the record says, in a sentence.
  #   evidence:
${EXAMPLES.flatMap(([use, example]) => [`  #     # ${use}`, `  #     - ${example}`]).join("\n")}
  #
  # - id: another-name
  #   source: Where it is said
  #   claim: Something that no run can show.
  #   untestable: Why not.
`;
}

const EXAMPLES = [
  [
    "A step goes only to an agent that has all its tags, and is refused if there is none.",
    "{ invariant: single-agent-coverage }",
  ],
  ["A step is refused only if nobody can take it.", "{ invariant: no-false-refusal }"],
  [
    "A disabled agent gets nothing. The id of a rule in your contract can stand here too.",
    "{ invariant: routable-only }",
  ],
  ["It gives the same answer every time.", "{ invariant: repeatable }"],
  ["A log never broke such an invariant or rule.", "{ invariant: routable-only, recording: log.jsonl }"],
  ["This step goes to that agent, or is refused (null).", "{ case: plan.yaml, step: s1, expect: { agent: billing } }"],
  [
    "It mostly agrees with the old router.",
    "{ diff: plans.jsonl, against_exec: python3 old.py, expect: { agreement: { min: 0.95 } } }",
  ],
  [
    "The fleet can serve the plans, and few agents are indispensable.",
    "{ coverage: plans.jsonl, expect: { dead: 0, critical: { max: 2 } } }",
  ],
  ["The fleet can serve every row of a log.", "{ coverage: { recording: log.jsonl }, expect: { dead: 0 } }"],
  [
    "It is accurate on labelled tasks.",
    "{ benchmark: planner, tasks: tasks.csv, expect: { accuracy: { min: 0.85 } } }",
  ],
  ["A percentile or a mean in a log.", "{ values: latency_ms, recording: log.jsonl, expect: { p95: { max: 5 } } }"],
  ["A share of a log's rows.", "{ values: agent, recording: log.jsonl, expect: { share: { of: helper, max: 0.1 } } }"],
  [
    "It never happened in a log.",
    "{ values: agent, recording: log.jsonl, only: { region: eu, agent: billing-us }, expect: { rows: 0 } }",
  ],
  ["It chooses quickly.", "{ probe: plan.yaml, expect: { selection_ms: { p95: { max: 5 } } } }"],
  ["It makes no network call to choose.", "{ probe: plan.yaml, expect: { connections: 0 } }"],
  ["It starts only the agents that get work.", "{ probe: plan.yaml, expect: { wasted_boots: 0 } }"],
  [
    "What was decided in one named row of a recording.",
    "{ row: first, recording: scenarios.jsonl, expect: { agent: billing } }",
  ],
  ["Logged bids follow the fleet's keyword tables.", "{ tables: fleet.yaml, recording: bids.jsonl }"],
];
