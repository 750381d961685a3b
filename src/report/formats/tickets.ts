import type { AuditResult } from "../../result/audit.js";
import { outcomeOf } from "../../result/outcome.js";
import type { RunResult } from "../../result/run.js";
import { bodyOf, JIRA, MARKDOWN } from "../tickets/body.js";
import { type Severity, ticketsOf } from "../tickets/ticket.js";
import { csvText } from "./csv.js";
import { plain } from "./markdown-syntax.js";

type Ticketed = RunResult | AuditResult;

/** Each ticket under its title, to paste into an issue. The first line is how a later run knows the file for ours. */
export function markdownTickets(result: Ticketed): string {
  const tickets = ticketsOf(result).map((ticket) => `## ${plain(ticket.title)}\n\n${bodyOf(ticket, MARKDOWN)}`);
  const none = `There is no ticket to file. ${plain(outcomeOf(result).headline)}`;
  return `<!-- routecheck tickets -->\n\n${tickets.join("\n\n---\n\n") || none}\n`;
}

/** GitLab imports `title` and `description`, and passes over the other columns. */
export function gitlabTickets(result: Ticketed): string {
  const rows = ticketsOf(result).map((ticket) => [
    ticket.title,
    bodyOf(ticket, MARKDOWN),
    ticket.severity,
    ticket.name,
  ]);
  return csvText([["title", "description", "severity", "routecheck_problem"], ...rows], { lineBreaks: true });
}

/** Jira's default priorities. */
const PRIORITIES: Record<Severity, string> = { critical: "Highest", high: "High", medium: "Medium", low: "Low" };

/** The problem's name is the label, so that a search finds a ticket that was filed before. */
export function jiraTickets(result: Ticketed): string {
  const head = ["Summary", "Issue Type", "Priority", "Labels", "Description", "Routecheck Version"];
  const rows = ticketsOf(result).map((ticket) => [
    ticket.title,
    "Bug",
    PRIORITIES[ticket.severity],
    ticket.name,
    bodyOf(ticket, JIRA),
    result.version,
  ]);
  return csvText([head, ...rows], { lineBreaks: true });
}
