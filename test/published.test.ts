import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mistakesIn } from "../probes/published/reports.js";
import { surprisesIn } from "../probes/published/surprises.js";

const id = "within-slots.full.any";
const waiver = { reason: "Confirmed by confirm/full.py.", status: "active" };
const scripts = ["pool/confirm/full.py"];
const known = { defects: [{ id, waiver }], cases: [{ id, defects: [id], waiver }] };

test("a confirmed finding that still shows is no surprise", () => {
  expect(surprisesIn(known, scripts)).toEqual([]);
  expect(surprisesIn({ ...known, cases: [{ id, defects: [], outcome: "not-judged", waiver }] }, scripts)).toEqual([]);
});

test("a new finding, one that has gone and one that nothing confirms are surprises", () => {
  expect(surprisesIn({ defects: [{ id }], cases: [] }, scripts)).toEqual([`${id} is new.`]);
  expect(surprisesIn({ defects: [], cases: [{ id, defects: [], waiver }] }, scripts)).toEqual([
    `${id} no longer reproduces.`,
  ]);
  expect(surprisesIn(known, [])).toEqual([`The waiver of ${id} names no script in confirm/.`]);
});

test("a finding that is by design needs no script, but must say where that is documented", () => {
  const waivedAs = (reason) => surprisesIn({ defects: [], cases: [{ id, defects: [id], waiver: { reason } }] }, []);
  expect(waivedAs("By design: it overfills. See README.md.")).toEqual([]);
  expect(waivedAs("By design: it overfills.")).toHaveLength(1);
});

const report = `# A full worker gets a task

- Version: pool 1.2
- Script: full.py
- Tracker: not found in its tracker

Expected: the task waits.

Got: it runs.

\`\`\`text
running: 2
\`\`\`
`;
const facts = { script: scripts[0], pins: "dependencies: [pool=1.2]", output: "running: 2\nreproduced\n" };

test("a report must be of the pinned version, and quote what its own script prints", () => {
  expect(mistakesIn(report, facts)).toEqual([]);
  expect(mistakesIn(report, { ...facts, pins: '{ "pool": "1.2" }' })).toEqual([]);
  expect(mistakesIn(report, { script: "other.py", pins: "[pool=1.2.1]", output: "running: 21\n" })).toEqual([
    "Its report is of pool 1.2, which is not what is pinned.",
    "Its report names another script, full.py.",
    "Its report quotes a line that it did not print: running: 2",
  ]);
});

test.each(["", report.replace("Expected", "Hoped"), report.replace("not found in its tracker", "known")])(
  "a report that lacks a part is shown the form",
  (text) => expect(mistakesIn(text, facts)).toEqual([expect.stringContaining("full.md must have this form")]),
);

test("the table of findings counts each router's reports, and those that its tracker knows", () => {
  const reports = readdirSync("probes/published", { recursive: true })
    .filter((file) => /confirm.+\.md$/.test(file))
    .map((file) => readFileSync(`probes/published/${file}`, "utf8"));
  const rows = [...readFileSync("docs/findings.md", "utf8").matchAll(/\| `(\S+)` (\S+) \|.+\| (\d+) \| (\d+) \|$/gm)];
  expect(rows).toHaveLength(8);
  for (const [, name, version, live, known] of rows) {
    const own = reports.filter((text) => text.includes(`- Version: ${name} ${version}\n`));
    const inTracker = own.filter((text) => text.includes("- Tracker: known"));
    expect([name, own.length, inTracker.length]).toEqual([name, Number(live), Number(known)]);
  }
});
