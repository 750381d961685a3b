import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fileOf } from "../../test/support/files.js";
import { readAll } from "../../test/support/logs.js";
import { LIMITS } from "./limits.js";
import { parseMap } from "./log/map.js";
import { openRecording } from "./recording.js";

const row = (query) => JSON.stringify({ scenario: { steps: [{ query }] }, decisions: "unchecked", note: 1 });
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const fields = { agent: {}, step: { residency: [null, "eu"], amount: [1, 2.5] } };
const read = async (name, content, map, options) =>
  readAll(await openRecording(fileOf(name, content), { map: map && parseMap(map), fields, ...options }));
const brief = ({ rows }) =>
  rows.map(({ line, id, agent, step }) => [line, id, agent, step.required_capabilities, step.attributes.residency]);

test("reads rows of any length, with their lines, and leaves the decisions as they are", async () => {
  const long = "é\u2028😀".repeat(30_000);
  const text = `\uFEFF${row("a")}\r\n\r\n${row(long)}\r\n${row("c")}`;
  const { rows, inputs, warnings } = await read("r.jsonl", text);
  expect(rows).toMatchObject([
    { line: 1, scenario: { agents: [], steps: [{ id: "s1", query: "a" }] }, decisions: "unchecked" },
    { line: 3, scenario: { steps: [{ query: long }] } },
    { line: 4 },
  ]);
  expect([inputs()[0].sha256, warnings()]).toEqual([sha256(text), []]);
});

test("gives rows before it has read the rest, and still hashes the whole file", async () => {
  const text = `${row("a")}\n`.repeat(9000);
  const recording = await openRecording(fileOf("r.jsonl", text));
  for await (const rows of recording.batches) {
    expect(rows.length).toBeLessThan(2000);
    break;
  }
  expect(recording.inputs()[0].sha256).toBe(sha256(text));
});

test("drops unknown keys with one warning, but not a misspelt key of ours", async () => {
  const line = (agent) => JSON.stringify({ scenario: { agents: [agent], steps: [{ depends_on: [] }] }, decisions: [] });
  const text = [
    { id: "a", name: "A" },
    { id: "a", name: "B" },
    { id: "a", capabilites: ["x"] },
  ]
    .map(line)
    .join("\n");
  const { rows, warnings, unreadable } = await read("r.jsonl", text);
  expect(rows).toHaveLength(2);
  expect(warnings()).toEqual([expect.stringContaining('these keys are ignored: "name", "depends_on".')]);
  expect(unreadable.first).toEqual([{ line: 3, message: expect.stringContaining('Did you mean "capabilities"') }]);
});

test("our own rows are known as such, whatever else they hold and whatever the project maps", async () => {
  const text = JSON.stringify({ agent: "router", scenario: {}, decisions: [] });
  expect([(await read("r.jsonl", text)).kind, (await read("r.jsonl", text, "agent=worker")).kind]).toEqual([
    "scenarios",
    "scenarios",
  ]);
  expect((await read("r.jsonl", '{"agent":"a","decisions":2}')).kind).toBe("decisions");
});

test("a number is the same id as its text, wherever a decision names an agent", async () => {
  const decision = { agent: 1, eligible: [1], ranking: [{ agent: 1, merit: 1 }] };
  const { rows } = await read("r.jsonl", JSON.stringify({ scenario: { agents: [{ id: 1 }] }, decisions: [decision] }));
  expect(rows[0].decisions).toEqual([{ agent: "1", eligible: ["1"], ranking: [{ agent: "1", merit: 1 }] }]);
  const flat = await read("r.jsonl", '{"id":12345678901234567891,"agent":0,"tags":[7],"q":"\\" 12345678901234567891"}');
  expect(brief(flat)).toEqual([[1, "12345678901234567891", "0", ["7"], null]]);
});

test.each([
  [
    "nested keys",
    "l.jsonl",
    '{"req":{"id":"r","needs":["a","b"],"region":"eu"},"calls":[{"to":"x"}]}',
    "id=req.id,tags=req.needs,agent=calls[0].to,residency=req.region",
    1,
  ],
  [
    "keys with dots",
    "l.jsonl",
    '{"req.id":"r","a":{"b.c":"a, b"},"Agent":"x","residency":"eu"}',
    "id=req.id,tags=a.b.c",
    1,
  ],
  [
    "a list of rows",
    "l.json",
    '[\n  {"id": "r",\n "agent": "x", "tags": ["a", "b"], "residency": "eu"}\n]',
    undefined,
    2,
  ],
  [
    "indented rows",
    "l.json",
    '{\n  "id": "r", "agent": "x",\n  "tags": ["a", "b"], "residency": "eu"\n}\n',
    undefined,
    1,
  ],
  [
    "a table under a title",
    "l.csv",
    "Export, March\n\nID;Worker Name;Tags;Residency;\r\nr;x;a, b;eu;\r\n;;;;\r\n",
    "agent=worker_name",
    4,
  ],
  ["a table with no telling name", "log", 'id\tagent\ttags\tresidency\rr\tx\t"[""a"",""b""]"\teu\r', undefined, 2],
  ["a table with JSON in a cell", "l.csv", 'meta,id,agent,tags,residency\n"{\n""k"": 1}",r,x,a|b,eu', undefined, 2],
])("reads %s, gzipped or not", async (_, name, text, map, line) => {
  const expected = [[line, "r", "x", ["a", "b"], "eu"]];
  expect(brief(await read(name, text, map))).toEqual(expected);
  expect(brief(await read(`${name}.gz`, gzipSync(text), map))).toEqual(expected);
});

test.each([
  ["a table", "agent\nx"],
  ["JSON lines", '{"agent":"x"}'],
  ["indented JSON", '[\n {\n  "agent": "x"\n }\n]'],
])("reads %s inside a Markdown fence", async (_, text) => {
  const { rows, unreadable } = await read("log", `\`\`\`text\n${text}\n\`\`\`\n`);
  expect([rows.map(({ agent }) => agent), unreadable.count]).toEqual([["x"], 0]);
});

test("a row with no agent is a refusal if it has a step, and otherwise no decision", async () => {
  const log = await read("l.jsonl", '{"msg":"started"}\n{"tags":["a"]}\n{"agent":null}\n{"agent":""}');
  expect(log.rows.map(({ line, agent }) => [line, agent])).toEqual([2, 3, 4].map((line) => [line, null]));
  expect(log.warnings()[1]).toContain("left out 1 row");
});

test("finds a field that only the last row has, and tells of one that none has", async () => {
  const text = `${'{"agent":"x"}\n'.repeat(12_000)}{"agent":"x","where":"eu"}`;
  const log = await read("l.jsonl", text, "residency=where", { needed: ["residency", "amount", "rejects"] });
  expect(log.lacks).toEqual(["amount", "rejects"]);
  expect(log.rows.map(({ line }) => line)).toEqual(Array.from({ length: 12_001 }, (_, index) => index + 1));
  expect(log.rows.at(-1).step.attributes.residency).toBe("eu");
});

test("the nulls of pandas are blank in a table, but for a None that the contract lists", async () => {
  const text = `agent,residency\n${["NaN", "nan", "<NA>", "None", "NA"].map((cell) => `x,${cell}\n`).join("")}`;
  const found = async (residency) =>
    brief(await read("l.csv", text, undefined, { fields: { agent: {}, step: { residency } } })).map((row) => row[4]);
  expect(await found(["eu"])).toEqual([null, null, null, null, "NA"]);
  expect(await found(["None"])).toEqual([null, null, null, "None", "NA"]);
});

test.each([
  [{}, 2],
  [{ needed: ["session"] }, 1],
  [{ heeded: ["agent_pin"] }, 1],
  [{ map: { max_energy: "max_energy" } }, 1],
])("a key that is named like a field of ours costs a row only if it is read: %j", async (options, count) => {
  const text = '{"agent":"x"}\n{"agent":"x","session":{},"agent_pin":[],"max_energy":"high"}';
  expect((await read("l.jsonl", text, undefined, options)).rows).toHaveLength(count);
});

const GOOD = '{"agent":"x"}';
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

test.each([
  ["a cut last line", "l.jsonl", `${GOOD}\n{"req":{"id":1}`, [1], [2], true],
  ["a short last line that was ended", "l.jsonl", `${GOOD}\n{"req":{"id":1}\n`, [1], [2]],
  ["a last line cut inside a character", "l.jsonl", bytes(`${GOOD}\n{"agent":"`, [0xf0, 0x9f]), [1], [2], true],
  ["a last line that is wrong, not cut", "l.jsonl", `${GOOD}\n{"agent":x}`, [1], [2]],
  ["a cut first line, and other text", "l.jsonl", `ent":"x"}\n${GOOD}\npanic: oh\n[1]\n${GOOD}`, [2, 5], [1, 3, 4]],
  ["Latin-1 and zeros", "l.jsonl", bytes(`${GOOD}\n{"agent":"`, [0xe9], `"}\n\0\0\0\n${GOOD}`), [1, 4], [2, 3]],
  [
    "values of the wrong type",
    "l.jsonl",
    `{"agent":{}}\n{"agent":"x","amount":"lots"}\n{"agent":"x","tags":[{}]}\n${GOOD}`,
    [4],
    [1, 2, 3],
  ],
  ["a cut last row", "l.csv", "id,agent,tags\n1,x,a\n2,x", [2], [3], true],
  ["a short last row that was ended", "l.csv", "id,agent,tags\n1,x,a\n2,x\n", [2], [3]],
  ["two stray quotes", "l.csv", 'id,query,agent\n1,"a,x\n2,b,x\n3,5",x\n4,"Hi, you\nthere, too",x', [3, 4, 5], [2]],
  ["rows of the wrong width", "l.csv", "id,agent,tags\n1,x\n2,x,a,b\n3,x,a\n", [4], [2, 3]],
  ["a quote that is never closed", "l.csv", 'id,agent,tags\n1,x,"a\n2,x,a\n3,x,"a,b"\n4,x,a', [3, 4, 5], [2]],
])("goes on after %s", async (_, name, content, good, bad, cut) => {
  const { rows, unreadable } = await read(name, content);
  expect(rows.map(({ line }) => line)).toEqual(good);
  expect(unreadable.first.map(({ line }) => line).sort()).toEqual(bad);
  expect([unreadable.count, unreadable.last_cut_off]).toEqual([bad.length, cut]);
});

test("gives what comes before the break in a gzip stream, and does not take that for a last line", async () => {
  const whole = gzipSync(Array.from({ length: 20_000 }, (_, id) => `{"agent":"x","id":${id * 7919}}\n`).join(""));
  const { rows, unreadable } = await read("l.gz", whole.subarray(0, whole.length / 2));
  expect(rows.length).toBeGreaterThan(9000);
  expect(unreadable.first[0].message).toContain("the gzip stream is damaged");
  expect(unreadable.count).toBeGreaterThan(unreadable.last_cut_off ? 1 : 0);
});

const megabytesOf = (text, count) => Buffer.concat(new Array(count).fill(gzipSync(Buffer.alloc(2 ** 20, text))));

test.each(
  [
    ["no rows", "\n\n", "r.jsonl: this recording is empty."],
    ["only a cut row", row("b").slice(0, 30), "r.jsonl:1: this is not valid JSON: it ends early."],
    ["no decisions", '{"scenario":{}}', 'r.jsonl:1: this is no row of a recording: "decisions" is missing.'],
    [
      "only a bad scenario",
      '{"scenario":{"agents":[{}]},"decisions":[]}',
      'r.jsonl:1: scenario.agents[0]: "id" is missing.',
    ],
    ["a later version", '{"format_version":99}', "r.jsonl:1: this file is in format version 99"],
    ["UTF-16", Buffer.from(`\uFEFF${GOOD}`, "utf16le"), "r.jsonl:1: this is not UTF-8 text."],
    ["an endless line", Buffer.alloc(LIMITS.recordingLineBytes + 1, "x"), "r.jsonl:1: this is larger than 64 MB"],
    ["a gzip bomb", megabytesOf(`${GOOD}  \n`, 4000), "the limit for gzip"],
    [
      "a log with no agent",
      '{"worker":"x"}',
      'no path "agent". Say which holds it, with --map agent=PATH. The log\'s paths: "worker".',
    ],
    [
      "a path that no row has",
      '{"agent":"x","req":{"id":1,"needs":[]}}',
      'The nearest is "req.needs". The log\'s paths: "agent", "req.id", "req.needs".',
      "tags=req.need",
    ],
    [
      "a column that is not there",
      "agent,needs\nx,a",
      'r.jsonl:1: the mapping "tags=skills" matches nothing.',
      "tags=skills",
    ],
    ["a path below a null", '{"agent":"x","req":null}', "matches nothing", "tags=req.needs"],
    ["a column given twice", "agent,agent\nx,y", 'the column "agent" is given twice.'],
    [
      "a mapping the wrong way round",
      '{"worker":"x"}',
      '"worker" cannot be mapped. Our name comes first',
      "worker=agent",
    ],
    ["half a mapping", GOOD, "Write a mapping as NAME=PATH", "agent"],
  ].map(([name, content, message, map]) => ({ name, content, message, map })),
)("refuses $name", async ({ content, message, map }) => {
  await expect(read("r.jsonl", content, map)).rejects.toThrow(message);
});
