import type { Fact } from "../summary/table.js";
import { printable } from "../text.js";

export interface Test {
  group: string;
  name: string;
  status: "passed" | "skipped" | "failure" | "error";
  message?: string;
  facts: Fact[];
}

/** One suite of tests as JUnit XML. `printable` leaves no character that XML forbids. */
export function junitXml(name: string, properties: Fact[], tests: Test[]): string {
  const count = (wanted: Test["status"]): number => tests.filter(({ status }) => status === wanted).length;
  const totals = { tests: tests.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "routecheck", ...totals })}>`,
    `  <testsuite${attributes({ name, ...totals })}>`,
    "    <properties>",
    ...properties.map(([name, value]) => `      <property${attributes({ name, value })}/>`),
    "    </properties>",
    ...tests.map(testCase),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

/** GitLab shows an element's text and Jenkins its `message`, so each outcome but a pass has both. */
function testCase({ group, name, status, message = "", facts }: Test): string {
  const lines = facts.map(([label, text]) => printable(`${label}: ${text}`)).join("\n") || printable(message);
  const body = `<![CDATA[${lines.replaceAll("]]>", "]]\\u003e")}]]>`;
  const inside =
    status === "passed"
      ? `<system-out>${body}</system-out>`
      : `<${status}${attributes({ message, ...(status === "failure" && { type: group }) })}>${body}</${status}>`;
  return `    <testcase${attributes({ classname: `routecheck.${group}`, name })}>\n      ${inside}\n    </testcase>`;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function attributes(values: Record<string, string | number>): string {
  const escaped = (text: string): string => printable(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] as string);
  return Object.entries(values)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`)
    .join("");
}
