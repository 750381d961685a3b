import type { Fact, Table } from "../summary/table.js";
import { printable, printableLines } from "../text.js";

/** Marks that mean something anywhere in a line; `_` only at the edge of a word; and what starts a bare link. */
const INLINE = /[\\`*[\]|~#$@]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|:(?=\/\/|[\w+-]+:)|(?<=www)\./giu;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Text that renders as itself, in a paragraph, a heading, a list or a table. */
export function plain(text: string): string {
  return printable(text)
    .trim()
    .replace(INLINE, "\\$&")
    .replace(/[&<>]/g, (character) => ENTITIES[character] as string)
    .replace(/^(\d*)([-+=]|[.)](?= |$))/, "$1\\$2");
}

export function code(language: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${printableLines(text.trimEnd())}\n${fence}`;
}

/** `summary` is our own words. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export function list(items: string[]): string {
  return items.map((item) => `- ${plain(item)}`).join("\n");
}

export function factList(facts: Fact[]): string {
  return facts.map(([label, text]) => `- **${plain(label)}**: ${plain(text)}`).join("\n");
}

export function table({ head, rows, figures = [] }: Table): string {
  if (rows.length === 0) return "";
  const rule = head.map((_, column) => (figures.includes(column) ? "--:" : "---"));
  const lines = [head.map(plain), rule, ...rows.map((row) => row.map(plain))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Blocks as one, without those that are absent or empty. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** Nothing if there is no body. */
export function section(title: string, body: string): string {
  return body && `## ${plain(title)}\n\n${body}`;
}
