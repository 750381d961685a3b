import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { HOSTILE, hostileResults, sampleDefect } from "../../test/support/sample-results.js";
import { caseOf, caseText } from "./case-file.js";
import { printableLines } from "./text.js";

test("a case is short, has no anchors, and leaves the waiver behind", () => {
  const capabilities = ["sql", "no"];
  const scenario = { agents: [{ id: "a", capabilities }], steps: [{ required_capabilities: capabilities }] };
  expect(caseText(caseOf(sampleDefect({ scenario, waiver: { reason: "known" } }), "full"))).toBe(`format_version: 1
id: spelling-consistency.step-refused.covered
invariant: spelling-consistency
contract: full
message: Step s1 matched nobody.
scenario:
  agents:
    - id: a
      capabilities: [sql, "no"]
  steps:
    - required_capabilities: [sql, "no"]
`);
});

test("any text survives, as a key and as a value, under YAML 1.1 and 1.2", () => {
  const words = ["", " ", "<<", "null", "~", "on", "0x1f", "1_000", "1e3", "2024-01-02", "a, b", "a ", "\ud800"];
  const texts = [
    ...HOSTILE,
    ...words,
    "k".repeat(2000),
    ...fc.sample(fc.string({ unit: "binary-ascii" }), { seed: 1 }),
  ];
  for (const text of texts) {
    const saved = caseOf(hostileResults(text).run.defects[0], "full");
    const written = caseText(saved);
    expect(printableLines(written)).toBe(written);
    for (const version of ["1.1", "1.2"])
      expect(JSON.stringify(parse(written, { version }))).toBe(JSON.stringify(saved));
  }
});
