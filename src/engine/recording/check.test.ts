import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratch } from "../../../test/support/cli.js";
import { fileOf } from "../../../test/support/files.js";
import { CONTRACT, FORMATS, fleetOf, listed, planted, rowsOf, writeParts } from "../../../test/support/logs.js";
import { parseContract } from "../../features/index.js";
import { loadFleet } from "../../inputs/fleet.js";
import { parseMap } from "../../inputs/log/map.js";
import { occurrencesCsv } from "../../report/occurrences-file.js";
import { warningsOf } from "../../report/summary/run.js";
import { outcomeOf } from "../../result/outcome.js";
import { checkRecording } from "./check.js";
import { OccurrenceList } from "./occurrences.js";

async function checkFile(path, fleet, written, map) {
  const contract = parseContract(written);
  const loaded = loadFleet([fileOf("fleet.json", fleet)], contract.fields);
  const given = () => ({ ...loaded, value: { agents: loaded.value } });
  const occurrences = new OccurrenceList();
  const result = await checkRecording(path, { contract, given, occurrences, map: map && parseMap(map) });
  const csv = [...occurrencesCsv(occurrences, result)].join("");
  occurrences.close();
  const held = Object.fromEntries(
    result.invariants.filter(({ judged }) => judged > 0).map((row) => [row.id, row.judged - row.failed]),
  );
  return {
    ...result,
    ...outcomeOf(result),
    held,
    csv,
    rows: parse(csv, { columns: true }),
    said: warningsOf(result).join("\n"),
  };
}

const FLEET = [
  { id: "eu", capabilities: ["refund"], region: "eu", weight: 9 },
  { id: "us", capabilities: ["refund"], region: "us", weight: 1 },
  { id: "other", capabilities: ["search"], region: "us", weight: 1 },
];
const REGION = {
  fields: { agent: { region: ["eu", "us"], weight: [1] }, step: { residency: [null, "eu", "us"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
};
const textOf = (rows) => rows.map((row) => (typeof row === "string" ? row : JSON.stringify(row))).join("\n");
const checkRows = (rows, contract = REGION, fleet = FLEET) =>
  checkFile(fileOf("log.jsonl", textOf(rows)), fleet, contract);
const row = (agent, residency, more) => ({ agent, tags: ["refund"], residency, ...more });

test.each(Object.keys(FORMATS))("occurrences.csv holds exactly the planted breaches: %s", async (name) => {
  const [format, fleet] = [FORMATS[name], fleetOf(60)];
  const rows = () => rowsOf(fleet, 1200, { share: 0.2 });
  const path = join(scratch(), format.file);
  writeParts(path, format.parts(rows));
  const result = await checkFile(path, fleet, CONTRACT, format.map);
  const expected = planted(rows(), format);
  expect(new Set(expected.map((line) => line.split(",")[4])).size).toBe(4);
  expect(listed(result.rows)).toEqual(expected);
  expect([result.runs, result.defects.reduce((sum, { count }) => sum + count, 0)]).toEqual([1200, expected.length]);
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

test("a value that the contract spells another way is named, and one that it merely lacks is not", async () => {
  const { said } = await checkRows([row("eu", "eu"), row("us", "EU"), row("us", "EU"), row("us", "apac")]);
  expect(said).toMatch(/log\.jsonl:2: residency is "EU", .* "eu" .* 2 rows\./);
  expect(said).not.toContain("apac");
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
    ids: ["late", "7"],
  });
  expect(log.intervals).toEqual({ start: "2026-03-02T08:00:00.000Z", ms: 300_000 });
  expect(over_time.flatMap((count, at) => (count > 0 ? [[at, count]] : []))).toEqual([
    [12, 1],
    [50, 1],
  ]);
  expect(said).toContain('log.jsonl:4: "01/02/2026" is no time');
});

test("a refusal, a second choice and an unknown agent are no defects, and the report says so", async () => {
  const rows = [row(null, "eu"), row("us", null), row("new", "eu"), row("eu", "eu"), row("new", "us")];
  const { code, held, log, said, rows: listed } = await checkRows(rows, { ...REGION, prefer: ["agent.weight"] });
  expect([code, listed, held]).toEqual([0, [], { "single-agent-coverage": 2, "in-region": 1 }]);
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
  const { defects, held, said } = await checkRows([row("us"), row("other")], contract, fleet);
  expect([defects, held.blind]).toEqual([[], undefined]);
  expect(said).toMatch(new RegExp(`Not judged: blind. That needs .*${needs}`));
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

test("a rule that cannot be evaluated on a row names the line, and accuses nobody", async () => {
  const contract = {
    fields: { ...REGION.fields, step: { amount: [1] } },
    rules: [{ id: "small", require: "step.amount < 5" }],
  };
  const run = checkRows([{ agent: "eu", amount: 1 }, { agent: "eu" }], contract);
  await expect(run).rejects.toThrow(/log.jsonl:2: the rule small cannot be evaluated/);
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
