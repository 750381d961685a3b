import { join } from "node:path";
import { expect, test } from "vitest";
import { checkFile, checkRows, FLEET, REGION, row } from "../../../test/support/check-log.js";
import { scratch } from "../../../test/support/cli.js";
import { folderOf } from "../../../test/support/files.js";
import { CONTRACT, FORMATS, fleetOf, listed, planted, rowsOf, writeParts } from "../../../test/support/logs.js";
import { occurrenceFacts } from "../../report/summary/log.js";
import { problemsOf } from "../../result/problems.js";

test.each(Object.keys(FORMATS))("occurrences.csv holds exactly the planted breaches: %s", async (name) => {
  const [format, fleet] = [FORMATS[name], fleetOf(60)];
  const rows = () => rowsOf(fleet, 1200, { share: 0.2 });
  const path = join(scratch(), format.file);
  writeParts(path, format.parts(rows));
  const result = await checkFile(path, fleet, CONTRACT, format.map);
  const expected = planted(rows(), format);
  expect(new Set(expected.map((line) => line.split(",")[4])).size).toBe(4);
  expect(listed(result.rows)).toEqual(expected);
  const breaches = [...rows()].flatMap(({ broken }) => broken).length;
  expect([result.runs, result.defects.reduce((sum, { count }) => sum + count, 0)]).toEqual([1200, breaches]);
  const problems = new Map(result.defects.map(({ id, problem }) => [id, problem]));
  expect(result.rows.filter(({ defect, problem }) => problems.get(defect) !== problem)).toEqual([]);
});

test("a row that is wrong in two ways is listed once, and names the rule that it also breaks", async () => {
  const { rows } = await checkRows([row("other", "eu"), row("other", "us"), row("us", "eu")]);
  expect(rows.map(({ defect, also_breaks }) => [defect.split(".")[0], also_breaks])).toEqual([
    ["single-agent-coverage", "in-region"],
    ["single-agent-coverage", ""],
    ["in-region", ""],
  ]);
});

test("each rule's problem has every row that breaks it, with ids and lines in the same order", async () => {
  const rules = [...REGION.rules, { id: "heavy", require: "agent.weight > 5" }];
  const at = (day) => ({ id: `r${day}`, time: `2026-03-0${day}T10:00:00Z` });
  const rows = [row("us", "eu", { ...at(1), tags: [] }), row("us", "eu", at(2)), row("us", "us", at(3))];
  const result = await checkRows(rows, { ...REGION, rules });
  const facts = problemsOf(result).map(({ name, defects }) => [name, occurrenceFacts(defects).map(([, text]) => text)]);
  expect(Object.fromEntries(facts)).toEqual({
    "in-region.rule-broken": [at(1).time, at(2).time, "r1, r2", "1, 2"],
    "heavy.rule-broken": [at(1).time, at(3).time, "r1, r2, r3", "1, 2, 3"],
  });
  expect(result.rows).toHaveLength(3);
});

test("several logs, in any formats, are one, and each row is named with its file", async () => {
  const folder = folderOf({
    "a.csv": "id,tags,residency,agent\nr1,refund,eu,eu\nr2,refund,eu,us\n",
    "b.jsonl": JSON.stringify(row("us", "eu", { id: "r3" })),
    "c.jsonl": "",
  });
  const [a, b] = ["a.csv", "b.jsonl"].map((name) => join(folder, name));
  for (const paths of [[a, b], folder, join(folder, "*.{csv,jsonl}")]) {
    const { runs, rows, defects, inputs } = await checkFile(paths, FLEET, REGION);
    expect([runs, rows.map(({ file, line }) => `${file}:${line}`)]).toEqual([3, [`${a}:3`, `${b}:1`]]);
    expect(occurrenceFacts(defects)).toContainEqual(["lines", `${a}:3, ${b}:1`]);
    expect(inputs.slice(0, 2).map(({ path }) => path)).toEqual([a, b]);
  }
});

test("the chart spans the bulk of the log, and a stray time is counted apart", async () => {
  const times = ["1970-01-01", "2026-03-02", "2026-03-03", "2026-03-04", "9999-12-31"];
  const { log, defects } = await checkRows(times.map((time) => row("us", "eu", { time })));
  expect(log.intervals).toEqual({ start: "2026-03-02T00:00:00.000Z", ms: 3_600_000 });
  const { over_time, off_chart, first_time } = defects[0].occurrences;
  expect([over_time.filter(Boolean), off_chart, first_time]).toEqual([[1, 1, 1], 2, "1970-01-01T00:00:00.000Z"]);
});

test("a defect has its first and last time, whatever the order of the rows, and a count for each interval", async () => {
  const { defects, log, said } = await checkRows([
    row("eu", "eu", { time: "2026-03-02T08:00:00Z" }),
    row("us", "eu", { id: "late", time: "2026-03-02T13:10:00+01:00" }),
    row("us", "eu", { id: 7, time: Date.UTC(2026, 2, 2, 9, 1) / 1000 }),
    row("us", "eu", { time: "01/02/2026" }),
  ]);
  const { over_time, ...where } = defects[0].occurrences;
  expect(where).toEqual({
    first_time: "2026-03-02T09:01:00.000Z",
    last_time: "2026-03-02T12:10:00.000Z",
    lines: [2, 3, 4],
    ids: ["late", "7", ""],
  });
  expect(log.intervals).toEqual({ start: "2026-03-02T08:00:00.000Z", ms: 300_000 });
  expect(over_time.flatMap((count, at) => (count > 0 ? [[at, count]] : []))).toEqual([
    [12, 1],
    [50, 1],
  ]);
  expect(said).toContain('log.jsonl:4: "01/02/2026" is no time');
});

test("a refusal, a second choice and an unknown agent are no defects, and the report says so", async () => {
  const rows = [row(null, "eu"), row("us", null), row("new", "eu"), row("eu", "eu"), row("new", "us"), row("us")];
  const { code, held, log, said, rows: listed } = await checkRows(rows, { ...REGION, prefer: ["agent.weight"] });
  expect([code, listed, held]).toEqual([0, [], { "single-agent-coverage": 3, "in-region": 1 }]);
  expect(log.unjudged).toMatchObject({
    refusals: 1,
    unknown_agent_rows: 2,
    unknown_agents: [{ agent: "new", rows: 2, first_line: 3 }],
  });
  expect(said).toMatch(/a refusal or a second choice is not judged[\s\S]*new \(2 rows from line 3\)/);
  expect((await checkRows([row("new", "eu"), row(null, "eu")])).code).toBe(3);
});

test.each([
  ["load", "agent.load > 3", FLEET, "a record of load and health"],
  ["a field that no row has", "step.residency == agent.region", FLEET, "--map residency=PATH"],
  [
    "a field that no agent has",
    'agent.region == "eu"',
    FLEET.map(({ region: _, ...agent }) => agent),
    "the fleet does not give",
  ],
])("a rule that reads %s is not judged, and may have called for a fallback", async (_, require, fleet, needs) => {
  const contract = { ...REGION, uncovered: "free", rules: [{ id: "blind", require }] };
  const { code, defects, held, said } = await checkRows([row("us"), row("other")], contract, fleet);
  expect([code, defects, held.blind]).toEqual([3, [], undefined]);
  expect(said).toMatch(new RegExp(`the rule blind was never judged. It needs .*${needs}`));
});

test.each([
  [[row("eu", "eu"), '{"agent":"e'], 0],
  [[row("eu", "eu"), '{"agent":"e', row("eu", "eu")], 3],
  [[row("eu", "eu"), "oops", '{"agent":"e'], 3],
  [[row("us", "eu"), '{"agent":"e', row("eu", "eu")], 1],
])("unreadable lines: %j is exit %i", async (rows, exit) => {
  const { code, said } = await checkRows(rows);
  expect(code).toBe(exit);
  expect(said).toContain("log.jsonl:2: ");
});

test("a log's text stays text in occurrences.csv", async () => {
  const fleet = [...FLEET, { id: "@us", capabilities: ["refund"], region: "us" }];
  const hostile = { id: '=HYPERLINK("x")', query: "a;=1\n\u001b[2J", time: "+1" };
  const { csv, rows } = await checkRows([row("@us", "eu", hostile)], REGION, fleet);
  expect(csv.split("\n")).toHaveLength(3);
  expect(csv).toContain('"a;=1');
  expect(rows).toMatchObject([{ id: `'${hostile.id}`, time: "'+1", step: "a;=1\\n\\u001b[2J", agent: "'@us" }]);
});

test("a row with a whole scenario has a line for each step that fails, and its refusals are judged", async () => {
  const steps = ["refund", "search", "search"].map((tag) => ({ required_capabilities: [tag] }));
  const decisions = [{ agent: "other" }, { agent: "other" }, { agent: null }];
  const { rows } = await checkRows(["", { trace_id: "t", scenario: { agents: FLEET, steps }, decisions }]);
  expect(rows.map(({ line, id, step, agent, defect }) => [line, id, step, agent, defect.split(".")[1]])).toEqual([
    ["2", "t", "s1", "other", "ineligible-winner"],
    ["2", "t", "s3", "", "step-refused"],
  ]);
});

test.each(["exact", "case", "normalised"])(
  "a rule that names a tag finds it in any letter case: %s",
  async (spelling) => {
    const rules = [{ id: "eu-refunds", require: '!("refund" in step.required_capabilities) || agent.region == "eu"' }];
    const asking = (agent, tag, id) => row(agent, null, { tags: [tag], id });
    const rows = [asking("us", "refund", "r1"), asking("us", "REFUND", "r2"), asking("eu", "Refund", "r3")];
    const result = await checkRows(rows, { ...REGION, rules, tags: { spelling } });
    expect(result.rows.map(({ line, defect }) => [Number(line), defect.split(".")[0]])).toEqual([
      [1, "eu-refunds"],
      [2, "eu-refunds"],
    ]);
  },
);
