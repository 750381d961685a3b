import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { fileOf, folderOf, refusal } from "../../test/support/files.js";
import { loadCases } from "./cases.js";

const stored = readFileSync("fixtures/inputs/case.yaml", "utf8");
const load = (text) => loadCases([fileOf("c.yaml", text)]).value;

test("gives the case as written, further keys included, and its scenario with defaults", () => {
  const [{ saved, scenario }] = load(`${stored}ticket: OPS-7`);
  expect(saved).toMatchObject({ contract: "adr-0100", ticket: "OPS-7", waiver: { expires: "2031-03-01" } });
  expect(saved.scenario.steps).toEqual([{ required_capabilities: ["file_read", "sql"] }]);
  expect(scenario).toMatchObject({ steps: [{ id: "s1" }], policy: { max_candidates: 5 } });
});

test("walks an output folder, passing over its reports", () => {
  const folder = folderOf({
    "cases/b.yaml": stored,
    "cases/a.json": { agents: [], steps: [{}] },
    "result.json": { format_version: 1, inputs: [], defects: [] },
    "report.md": "# Report",
  });
  const { value, inputs } = loadCases([folder]);
  expect(value.map(({ file }) => relative(folder, file))).toEqual(["cases/a.json", "cases/b.yaml"]);
  expect(inputs).toHaveLength(2);
});

test("says that a folder holds no case, and never skips a case that was cut short", () => {
  expect(loadCases([folderOf({})])).toMatchObject({ value: [], warnings: [expect.stringContaining("holds no case")] });
  expect(refusal(() => loadCases([folderOf({ "c.yaml": "format_version: 1\n" })]))).toContain("has no steps");
});

test("only a target that breaks on it makes a case of a request with no steps", () => {
  const empty = (invariant) => `{ format_version: 1, invariant: ${invariant}, contract: basic, scenario: {} }`;
  expect(load(empty("well-formed"))[0].scenario.steps).toEqual([]);
  expect(refusal(() => load(empty("hard-gate")))).toContain("has no steps");
});

test.each([
  [
    "2031-03-01",
    "2031-02-30",
    'c.yaml:12: waiver.expires: expected a real date, as YYYY-MM-DD, found the text "2031-02-30".',
  ],
  ["expires", "expiry", 'c.yaml:12: waiver: unknown key "expiry". Did you mean "expires"?'],
  ["waiver", "waver", 'c.yaml:10: unknown key "waver". Did you mean "waiver"?'],
  ["adr-0100", "adr-1", 'c.yaml:3: contract: Unknown contract "adr-1".'],
  ["format_version: 1", "format_version: 4", "c.yaml:1: this file is in format version 4"],
  ["format_version: 1", "", '"format_version" is missing.'],
  ["invariant: spelling-consistency", "", '"invariant" is missing.'],
])("refuses %j written as %j", (right, wrong, message) => {
  expect(refusal(() => load(stored.replace(right, wrong)))).toContain(message);
});
