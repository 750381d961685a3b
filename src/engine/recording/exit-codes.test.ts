import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkFile, checkRows, FLEET, REGION, row, textOf } from "../../../test/support/check-log.js";
import { folderOf } from "../../../test/support/files.js";
import { attributes } from "../../../test/support/logs.js";
import { masked } from "../../secrets/mask.js";

const GOOD = row("eu", "eu");
const many = (count, one) => Array(count).fill(one);
const twice = (members) => `{"agent":"us","tags":["refund"],${members}}`;
const checkFiles = (files, contract = REGION, map = undefined) =>
  checkFile(join(folderOf(files), "*"), FLEET, contract, map);

test.each([
  ["a key in another case", [GOOD, { agent: "us", tags: ["refund"], Residency: "eu" }], 1],
  ["a key that first comes late", [...many(3000, row("eu")), { agent: "us", tags: ["refund"], RESIDENCY: "eu" }], 1],
  ["a value in another case", [GOOD, row("us", " EU")], 1],
  ["an agent in another case", [GOOD, row("US", "eu")], 1],
  ["a lawful row in another case", [row("EU", "Eu")], 0],
  ["a value that the contract does not list", [GOOD, row("us", "apac")], 1],
  ["no value, written in words", [GOOD, row("us", "N/A"), row("us", "-"), row("us", "<nil>")], 0],
  ["an agent with a prefix", [GOOD, GOOD, row("prod/us", "eu")], 3, 'Did you mean "us"?'],
  ["an agent by its host", [GOOD, GOOD, row("us.agents.svc", "eu")], 3, 'Did you mean "us"?'],
  ["an agent in a module", [GOOD, GOOD, row("agents.us", "eu")], 3, 'Did you mean "us"?'],
  ["a value as an enum", [GOOD, row("us", "Region.US")], 3, 'Did you mean "us"?'],
  ["attributes as text", [GOOD, { agent: "us", tags: ["refund"], attributes: '{"residency":"eu"}' }], 1],
  ["attributes as text that was cut", [GOOD, { agent: "us", tags: ["refund"], attributes: '{"resid' }], 3, "not valid"],
  ["a row as text in another", [GOOD, { message: JSON.stringify(row("us", "eu")) }], 3, '"agent=agent|message.agent"'],
  ["an agent in colour", [GOOD, GOOD, row("\u001b[32mus\u001b[0m", "eu")], 3, 'Did you mean "us"?'],
  ["an agent in markup", [GOOD, GOOD, row("<b>us</b>", "eu"), row("'us'", "eu")], 3, "2 lines could not be read"],
  ["an agent by its pod", [GOOD, GOOD, row("us-7d9f8b6c4-x2k5p", "eu")], 3, 'Did you mean "us"?'],
  ["a tag in another case, at an agent without it", [GOOD, { agent: "other", tags: ["Refund"] }], 1],
  ["a tag in another case, at an agent with it", [GOOD, { agent: "us", tags: ["Refund"] }], 0],
  ["a key spelt twice", [GOOD, row("us", "us", { Residency: "eu" })], 3, "have different values"],
  ["a key given twice", [GOOD, twice('"residency":"eu","residency":null')], 3, '"residency" is given twice'],
  ["an agent given twice", [GOOD, twice('"agent" : "eu","residency":"eu"')], 3, '"agent" is given twice'],
  ["a key given twice alike", [GOOD, twice('"residency":"eu","residency": "eu"')], 1],
  ["an unread key given twice", [GOOD, twice('"pid":1,"pid":2,"calls":[{"agent":"a","agent":"b"}]')], 0],
  ["a key that a text quotes", [GOOD, twice('"residency":"us","note":"\\"residency\\":{"')], 0],
  ["a mistyped key", [GOOD, { agent: "us", tags: ["refund"], residancy: "x" }], 3, '"residancy" seems to hold'],
  ["a renamed key", [GOOD, { agent: "us", tags: ["refund"], home: "eu" }], 3, '--map "residency=residency|home"'],
  ["a renamed agent", [GOOD, { worker: "us", tags: ["refund"], residency: "eu" }], 3, '"agent=agent|worker"'],
  ["every key renamed", [GOOD, { worker: "us", needs: ["refund"], home: "eu" }], 3, '"agent=agent|worker"'],
  ["a line about something else", [GOOD, { event: "started", worker: "other" }], 0],
  ["a line that counts decisions", [{ event: "flushed", decisions: 2 }, GOOD, GOOD], 0],
  ["a line that holds a batch", [GOOD, GOOD, { batch: [row("us", "eu")] }], 3, '"batch" holds a list of decisions'],
  ["a line that lists agents", [GOOD, { started: [{ agent: "us" }] }], 0],
  ["tags under another name", [{ agent: "other", needs: ["refund"], residency: "us" }], 3, '--map "tags=needs"'],
  ["another key with the same values", [row("eu", "eu", { zone: "eu" }), row("us", undefined, { zone: "us" })], 0],
  ["a field that no row has", [{ agent: "us", tags: ["refund"], home: "eu" }], 3, '--map "residency=home"'],
  ["a field only on rows with no agent", [{ residency: "eu" }, row("us"), row("us")], 3, "in-region was never judged"],
  ["a field with nothing to decide", [row("us", null)], 0],
  ["mostly unknown agents", [GOOD, ...many(2, row("retired", "eu"))], 3, "2 of 3 rows could not be judged"],
  ["mostly refusals", [GOOD, ...many(2, row(null, "eu"))], 3, "--where 'agent != null'"],
])("a log with %s", async (_, rows, exit, words = "") => {
  const { code, said } = await checkRows(rows);
  expect([code, said]).toEqual([exit, expect.stringContaining(words)]);
});

test("a near miss of an agent's id is no stranger, and a number is the same id however it is written", async () => {
  const fleet = [...FLEET, ...["billing-us", "2"].map((id) => ({ id, capabilities: ["refund"], region: "us" }))];
  const codes = ["biling-us", "2.0", "Billing US", "billing-7"].map(
    async (agent) => (await checkRows([GOOD, GOOD, row(agent, "eu")], REGION, fleet)).code,
  );
  expect(await Promise.all(codes)).toEqual([3, 1, 1, 0]);
});

test.each([
  ["billing-us", "billing-us-0 billing-us2 billing-us-x2k5p billing-us-agent BillingUsAgent prod-billing-us-v2", 3],
  ["billing-us", "b\u0456lling-us billing-u\u0455-0 prod/biling-us", 3],
  ["billing-us-agent", "billing-us billing_us_agent_1", 3],
  ["billing-us", "billing-uk billing-uk-0 billing-legacy billing agent-0 search-us", 0],
  ["billing", "billing-legacy billing-disputes", 0],
  ["worker-1", "worker-2 worker-12 agent-1", 0],
  ["gpt-4", "gpt-4o gpt-4.1 gpt-5", 0],
])("where the fleet has %s, each of %s is exit %i", async (id, logged, exit) => {
  const fleet = [...FLEET, { id, capabilities: ["refund"], region: "us" }];
  for (const agent of logged.split(" ")) {
    const { code, said } = await checkRows([GOOD, GOOD, row(agent, "eu")], REGION, fleet);
    expect([agent, code, said.includes(`Did you mean "${id}"?`)]).toEqual([agent, exit, exit === 3]);
  }
});

test("rows inside an API's answer are refused, with the way to take them out", async () => {
  await expect(checkRows([{ hits: { hits: [GOOD] } }])).rejects.toThrow("jq -c '.hits.hits[]'");
});

/** One line of OTLP, with a call of the agent `us` for each set of further attributes. */
function traceOf(...calls) {
  const usual = { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "us", tags: ["refund"] };
  const spans = calls.map((own, at) => ({
    traceId: `t${at}`,
    spanId: "s",
    name: "invoke_agent us",
    startTimeUnixNano: "1772323200000000000",
    attributes: attributes({ ...usual, ...own }),
  }));
  return `${JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] })}\n`;
}

/** One call of the agent `us`, traced by these spans. Each is its id, its parent's, and a set of attributes or several. */
function callOf(...sides) {
  const usual = { "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "us", tags: ["refund"] };
  const spans = sides.map(([spanId, parentSpanId, ...own]) => ({
    traceId: "t",
    spanId,
    parentSpanId,
    attributes: [usual, ...own].flatMap((some) => attributes(some)),
  }));
  return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
}
const [US, EU] = [{ residency: "us" }, { residency: "eu" }];
const PRINTED =
  '{"span_id":"1","start_time":1,"attributes":{"gen_ai.operation.name":"invoke_agent","gen_ai.agent.id":"us"';

test.each([
  ["two sides that disagree", callOf(["1", "", US], ["2", "1", EU]), 3],
  ["a copy that disagrees", callOf(["1", "", US], ["1", "", EU]), 3],
  ["an attribute given twice", callOf(["1", "", EU, US]), 3],
  ["an agent given twice", callOf(["1", "", US, { "gen_ai.agent.name": "eu" }]), 3],
  ["a printed key given twice", `${PRINTED},"tags":["refund"],"residency":"eu","residency":"us"}}`, 3],
  ["a copy that has more", callOf(["1", ""], ["1", "", EU]), 1],
  ["two sides that agree on a breach", callOf(["1", "", EU, EU], ["2", "1", EU]), 1],
  ["two spellings of one value", callOf(["1", "", US], ["2", "1", { residency: "US", tags: "refund" }]), 0],
  ["a blank on the agent's side", callOf(["1", "", US], ["2", "1", { residency: "" }]), 0],
  ["two values that no rule reads", callOf(["1", "", US, { query: "a" }], ["2", "1", { query: "b" }]), 0],
])("a call with %s", async (_, trace, exit) => {
  const { code, said } = await checkFiles({ "a.jsonl": textOf([GOOD]), "b.json": trace });
  expect([code, said.includes("twice, with different values")]).toEqual([exit, exit === 3]);
});

const BINARY = "\0\0\0\u0001Bud1";
const HEADER = "tags,residency,agent\nrefund,eu,eu\n";

test.each([
  ["a second header in another order", { "a.csv": `${HEADER}Agent,tags,residency\nus,refund,eu\n` }, 1],
  ["a hole at its start", { "a.jsonl": "\0".repeat(70_000) + textOf([row("us", "eu")]) }, 1],
  ["a renamed attribute", { "a.json": traceOf({ residency: "us" }, { home: "EU" }) }, 3, '"residency=residency|home"'],
  ["an attribute beside the field", { "a.json": traceOf({ residency: "us", zone: "us" }, { zone: "us" }) }, 0],
  ["a call known by its span's name", { "a.json": traceOf({}, { residency: "eu", "gen_ai.operation.name": null }) }, 1],
  [
    "rows after traces",
    { "a.json": `${traceOf({ residency: "us" })}{}\n${textOf([GOOD])}` },
    3,
    "a.json:3: this is no trace",
  ],
  ["traces after rows", { "a.json": `${textOf(many(4000, GOOD))}\n${traceOf({})}` }, 3, "this is a trace"],
  [
    "a binary file before a breach",
    { "a.idx": BINARY, "b.csv": `${HEADER}refund,eu,us` },
    1,
    "a.idx: this is not text",
  ],
  ["a binary file after sound rows", { "a.csv": HEADER, "b.idx": BINARY }, 3, "1 file could not be read"],
  ["a binary file after many bad lines", { "a.csv": HEADER + "x\n".repeat(11), "b.idx": BINARY }, 3, "b.idx: this is"],
  ["a row above the header", { "a.csv": `refund,eu,us\n${HEADER}` }, 1],
  [
    "a last line with a whole row before the cut",
    { "a.jsonl": `${textOf([GOOD]).trim()}\n${twice('"residency":"eu"')}{"ag` },
    3,
  ],
  ["a prefix on each line", { "a.log": `10:00 ${textOf([GOOD])}`, "b.csv": HEADER }, 3, "Cut off the text before it"],
  ["a second table without the column", { "a.csv": HEADER, "b.csv": "tags,agent\nrefund,us\n" }, 3, "b.csv:2: "],
  ["a first table without the tags", { "a.csv": "residency,agent\nus,other\n", "b.csv": HEADER }, 3, "a.csv:2: "],
  ["a second header without the agent", { "a.csv": `${HEADER}tags,residency,to\nrefund,eu,x\n` }, 3, "a.csv:4: "],
  ["a second file with no agent", { "a.csv": HEADER, "b.csv": "needs,worker\nx,y\n" }, 3, "b.csv names an agent"],
  ["a second file of JSON in which a rare field never comes", { "a.csv": HEADER, "b.jsonl": textOf([row("us")]) }, 0],
  [
    "a key that was renamed, and is mapped so",
    { "a.csv": HEADER, "b.csv": "tags,home,agent\nrefund,eu,us" },
    1,
    "",
    "residency=residency|home",
  ],
])("%s", async (_, files, exit, words = "", map = undefined) => {
  const { code, said } = await checkFiles(files, REGION, map);
  expect([code, said]).toEqual([exit, expect.stringContaining(words)]);
});

test("a folder's hidden file is named, and a link to nothing hides no breach", async () => {
  const folder = folderOf({ ".DS_Store": BINARY, "a.csv": HEADER });
  const sound = await checkFile(folder, FLEET, REGION);
  expect([sound.code, sound.said]).toEqual([0, expect.stringContaining("these hidden files are ignored")]);
  symlinkSync("rotated-away", join(folder, "current"));
  writeFileSync(join(folder, "z.csv"), `${HEADER}refund,eu,us`);
  const broken = await checkFile(folder, FLEET, REGION);
  expect([broken.code, broken.said]).toEqual([1, expect.stringContaining("current: ")]);
});

test("no row's id or query shows a secret, however late the row, and other ids and counts stay", async () => {
  const ids = [..."1234567"].map((n) => `/route?token=ZZa1b2c3d${n}&tokens=1200`);
  const rows = ids.map((id, at) => row("us", "eu", { id, query: `use api_key=ZZe5f6g7h${at}` }));
  const { csv, rows: listed, said, ...result } = await checkRows([...rows, row("us", "eu", { id: "req-8" })]);
  expect(csv + JSON.stringify(masked(result))).not.toMatch(/ZZ[ae]/);
  expect(listed.slice(-2).map(({ id }) => id)).toEqual([expect.stringMatching(/\}&tokens=1200$/), "req-8"]);
});

const AMOUNTS = {
  fields: { ...REGION.fields, step: { ...REGION.fields.step, amount: [1] } },
  rules: [{ id: "small", require: "step.amount < agent.weight" }, ...REGION.rules],
};

test("a rule that cannot be evaluated on a row is counted so, and hides no breach in that row or another", async () => {
  const [blank, lawful] = [row("eu", "eu"), row("eu", "eu", { amount: 2 })];
  const clean = await checkRows([lawful, blank, blank], AMOUNTS);
  expect([clean.code, clean.held.small, clean.held["in-region"]]).toEqual([3, 1, 3]);
  expect(clean.said).toMatch(/small was not judged on 2 rows\. The first is .*log.jsonl:2: the rule small cannot be/);
  const { rows } = await checkRows([row("us", "eu"), row("us", "us", { amount: 2 })], AMOUNTS);
  expect(rows.map(({ problem }) => problem)).toEqual(["in-region.rule-broken", "small.rule-broken"]);
});

test("a blank in another agent's field does not stop the chosen agent being judged", async () => {
  const fleet = [...FLEET, { id: "new", capabilities: ["refund"], region: "eu" }];
  const codes = [2, 20].map(async (amount) => (await checkRows([row("eu", "eu", { amount })], AMOUNTS, fleet)).code);
  expect(await Promise.all(codes)).toEqual([0, 1]);
});

test("a recorded scenario on which a rule cannot be evaluated hides no other", async () => {
  const line = (amount) => ({ scenario: { agents: FLEET, steps: [{ amount }] }, decisions: [{ agent: "us" }] });
  const { code, log } = await checkRows([line(null), line(2)], AMOUNTS);
  expect([code, log.unreadable.count]).toEqual([1, 1]);
});

test.each([
  ["agent != null", 0, 2],
  ['agent == "nobody"', 3, 3],
])("the filter %s is exit %i, and counts the %i rows that it leaves out", async (where, exit, left_out) => {
  const { code, log } = await checkRows([GOOD, row(null), row(null)], REGION, FLEET, { where });
  expect([code, log.filter]).toEqual([exit, { where, left_out }]);
});

test("a rule that no log can show stops being a gap once it is skipped", async () => {
  const contract = { ...REGION, rules: [...REGION.rules, { id: "idle", require: "agent.load < 3" }] };
  const codes = [[], ["idle"]].map(async (skip) => (await checkRows([GOOD], { ...contract, skip })).code);
  expect(await Promise.all(codes)).toEqual([3, 0]);
});

test("a project's `require` holds for a log only where a log can show it", async () => {
  const required = ["hard-gate", "no-false-refusal", "single-agent-coverage", "in-region"];
  const run = await checkRows([GOOD], REGION, FLEET, { required, requiredIfShown: true });
  expect([run.code, run.required]).toEqual([0, required.slice(2)]);
  expect((await checkRows([GOOD], REGION, FLEET, { required })).code).toBe(3);
});

test("a tag in another case may be one that nobody has, and so may fall back", async () => {
  const { code } = await checkRows([GOOD, { agent: "other", tags: ["Refund"] }], { ...REGION, uncovered: "free" });
  expect(code).toBe(0);
});
