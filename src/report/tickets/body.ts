import { code } from "../formats/markdown-syntax.js";
import type { Fact } from "../summary/table.js";
import { printable, printableLines } from "../text.js";
import { type Packing, scriptOf } from "./script.js";
import type { Ticket } from "./ticket.js";

/** A tracker's markup. Users' text goes only into `code`, where no tracker looks for links, mentions or commands. */
export interface Markup {
  /** The most characters that a description may have. */
  limit: number;
  heading(text: string): string;
  code(language: string, text: string): string;
}

/** The limit is GitHub's, less room for the title. GitLab's is higher. */
export const MARKDOWN: Markup = { limit: 65_000, heading: (text) => `### ${text}`, code };

export const JIRA: Markup = {
  limit: 32_000,
  heading: (text) => `h3. ${text}`,
  // Jira has no escape inside a block. YAML and JSON read this one back as a brace.
  code: (_, text) => `{noformat}\n${printableLines(text).replace(/\{(?=noformat)/gi, "\\u007b")}\n{noformat}`,
};

const MOST_FACTS = 60;
const LONGEST_FACT = 2000;
const LONGEST_SECTION = 6000;

/** A ticket's description, within the tracker's limit. Its files stay readable if there is room for that. */
export function bodyOf({ severity, sections, replay }: Ticket, markup: Markup): string {
  const told = sections
    .filter(([, facts]) => facts.length > 0)
    .flatMap(([heading, facts]) => [markup.heading(heading), markup.code("text", factLines(facts))]);
  const bodyWith = (packing: Packing): string =>
    [
      `Severity: ${severity}`,
      ...told,
      markup.heading("Replay"),
      [HOW_TO_RUN, ...(replay.files.length > 0 ? [FILES[packing]] : []), replay.advice].join(" "),
      markup.code("sh", scriptOf(replay, packing)),
    ].join("\n\n");
  for (const packing of ["plain", "packed"] as const) {
    const body = bodyWith(packing);
    if (body.length <= markup.limit) return body;
  }
  return bodyWith("attached");
}

const HOW_TO_RUN = "Paste this into a shell, where routecheck is installed.";

const FILES: Record<Packing, string> = {
  plain: "It holds the whole case and its contract.",
  packed: "It holds the whole case and its contract, compressed to fit.",
  attached:
    "The case is too large for a ticket, so ask for the run's file of it, or for one made with routecheck minimise.",
};

/** Each line starts with our own label or with spaces, so that none can start with one of GitLab's quick actions. */
function factLines(facts: Fact[]): string {
  const width = facts.reduce((most, [label]) => Math.max(most, label.length), 0);
  const lines = facts
    .slice(0, MOST_FACTS)
    .map(
      ([label, text], at) =>
        `${(label === facts[at - 1]?.[0] ? "" : label).padEnd(width)}  ${cut(printable(text), LONGEST_FACT)}`,
    );
  if (facts.length > MOST_FACTS) lines.push(`and ${facts.length - MOST_FACTS} more lines`);
  return cut(lines.join("\n"), LONGEST_SECTION);
}

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}
