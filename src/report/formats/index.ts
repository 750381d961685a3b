import type { AuditResult } from "../../result/audit.js";
import type { Result } from "../../result/result.js";
import type { RunResult } from "../../result/run.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { OffendingRows } from "../occurrences-file.js";
import { jsonText, shown } from "../text.js";

export interface Format {
  file: string;
  /** The kinds of result that it has no way to express. */
  unsuited?: Result["kind"][];
  render(result: Result, rows?: OffendingRows): Promise<string>;
}

const FORMATS: Record<string, Format> = {
  json: { file: "result.json", render: async (result) => jsonText(result) },
  csv: { file: "report.csv", render: async (result) => (await import("./csv.js")).csvReport(result) },
  junit: {
    file: "junit.xml",
    unsuited: ["comparison"],
    render: async (result) => (await import("./junit.js")).junitReport(result as RunResult | AuditResult),
  },
  sarif: {
    file: "report.sarif",
    unsuited: ["audit", "comparison"],
    render: async (result) => (await import("./sarif.js")).sarifReport(result as RunResult),
  },
  "code-scanning": {
    file: "code-scanning.sarif",
    unsuited: ["audit", "comparison"],
    render: async (result) => (await import("./sarif.js")).sarifReport(result as RunResult, { onlyOpen: true }),
  },
  md: { file: "report.md", render: async (result) => (await import("./markdown.js")).markdownReport(result) },
  html: {
    file: "report.html",
    render: async (result, rows) => (await import("../html.js")).htmlReport(result, rows?.byProblem()),
  },
  tickets: ticketFormat("tickets.md", "markdownTickets"),
  gitlab: ticketFormat("tickets-gitlab.csv", "gitlabTickets"),
  jira: ticketFormat("tickets-jira.csv", "jiraTickets"),
};

function ticketFormat(file: string, writer: keyof typeof import("./tickets.js")): Format {
  return {
    file,
    unsuited: ["comparison", "coverage"],
    render: async (result) => (await import("./tickets.js"))[writer](result as RunResult | AuditResult),
  };
}

/** The files that these formats are written to. `checkFormats` refuses the names that are none. */
export function reportFiles(format: string[] = []): string[] {
  return ["json", ...format].flatMap((name) => FORMATS[name.toLowerCase()]?.file ?? []);
}

/** The formats to write, JSON first and always. Call it before a run, so that a wrong name costs no time. */
export function checkFormats(kind: Result["kind"], { format = [] }: { format?: string[] }): Format[] {
  const suited = new Map(Object.entries(FORMATS).filter(([, { unsuited }]) => !unsuited?.includes(kind)));
  return [...new Set(["json", ...format.map((name) => name.toLowerCase())])].map((name) => {
    const chosen = suited.get(name);
    if (chosen) return chosen;
    const problem = Object.hasOwn(FORMATS, name)
      ? `The ${name} format does not suit this ${kind}`
      : `Unknown format ${shown(name)}`;
    throw new UsageError(`${problem}. Choose from ${[...suited.keys()].join(", ")}.`);
  });
}
