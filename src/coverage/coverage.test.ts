import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileOf } from "../../test/support/files.js";
import { coverage } from "../engine/library/coverage.js";
import { checkFormats } from "../report/formats/index.js";
import { terminalReport } from "../report/terminal/result.js";
import { outcomeOf } from "../result/outcome.js";
import { resultSchema } from "../result/schema.js";
import { respellings } from "./respellings.js";

const FILES = { agents: "fixtures/coverage/fleet.csv", plans: "fixtures/coverage/plans.jsonl" };
const asking = (...tags) => tags.map((one) => ({ steps: [{ required_capabilities: [one].flat() }] }));
const RULE = {
  fields: { agent: { limit: [1, 5] }, step: { amount: [1, 9] } },
  rules: [{ id: "within-limit", require: "step.amount <= agent.limit" }],
};
const payer = [{ id: "payer", capabilities: ["pay"], attributes: { limit: 5 } }];
const paying = (amount) => ({ steps: [{ required_capabilities: ["pay"], attributes: { amount } }] });

test("the sample's dead plans, critical agents, fixes and unused parts", async () => {
  const result = await coverage({ ...FILES, contract: "aliases" });
  expect(result).toMatchObject({
    passed: false,
    plans: 6,
    dead: [
      { plan: "late-invoices", step: "s2", cause: "unknown-tag", tags: ["send-mail"] },
      { plan: "welcome" },
      { plan: "sales-chart", step: "s1", cause: "fleet-only", tags: ["sql", "chart"] },
    ],
    untagged_steps: 1,
    unused_tags: ["export_csv", "translate"],
  });
  expect(result.critical[0]).toEqual({ agent: "mailer", plans: 2 });
  expect(result.fixes.slice(0, 2)).toEqual([
    { alias: { from: "send-mail", to: "send_mail" }, plans: 2 },
    { add: { agent: "mailer", tag: "send-mail" }, plans: 2 },
  ]);
  expect(resultSchema.safeParse(JSON.parse(JSON.stringify(result))).error).toBeUndefined();
  expect((await coverage(FILES)).fixes.filter((fix) => fix.alias)).toEqual([]);
});

test("each cause is told apart, and an agent that can take nothing is unused", async () => {
  const agents = [...payer, { id: "daemon", capabilities: ["sweep"], routable: false }];
  const pinned = { steps: [{ preferred_agent: "ghost", agent_pin: "hard" }] };
  const plans = [paying(9), ...asking("sweep"), pinned];
  expect(
    await coverage({
      agents,
      plans,
      contract: { ...RULE, extends: "pins", rules: [{ id: "small", require: "step.amount != 9" }] },
    }),
  ).toMatchObject({
    dead: [
      { cause: "rule", rules: ["small"] },
      { cause: "unroutable", agents: ["daemon"] },
      { cause: "pin", agents: ["ghost"] },
    ],
    unused_agents: ["payer"],
  });
});

test("a plan that was cut short is dead, and the others are still read", async () => {
  const plans = fileOf("plans.jsonl", `{"id":"cut","steps":[{"ta\n${readFileSync(FILES.plans, "utf8")}`);
  const { dead, plans: count } = await coverage({ ...FILES, plans });
  expect([count, dead[0]]).toMatchObject([7, { plan: "cut", step: null, cause: "unreadable" }]);
});

test("each row of a log is a plan", async () => {
  const recording = fileOf(
    "log.jsonl",
    '{"id":"r1","tags":["sql"],"agent":"sql"}\n{"id":"r2","tags":["fax"],"agent":null}\n',
  );
  expect(await coverage({ agents: FILES.agents, recording })).toMatchObject({ plans: 2, dead: [{ plan: "r2" }] });
});

test.each([
  ["log.csv", "id,tags\nr1,sql\nr2,fax\n"],
  ["log.jsonl", '{"id":"r1","tags":["sql"],"worker":"mailer"}\n{"id":"r2","tags":["fax"],"worker":"mailer"}\n'],
  ["log.csv", "id,tags,agent\nr1,sql,mailer@v2\nr2,fax,maler\n"],
])("a log need not say who got each step: %s %j", async (name, text) => {
  const result = await coverage({ agents: FILES.agents, recording: fileOf(name, text) });
  expect(result).toMatchObject({ plans: 2, dead: [{ plan: "r2" }], gaps: [] });
});

test("a log with no agents must have what the contract reads", async () => {
  const recording = fileOf("log.csv", "id,needs\nr1,sql\n");
  await expect(coverage({ agents: FILES.agents, recording })).rejects.toThrow(/no column "tags".*--map tags=/);
  const amounts = fileOf("log.csv", "id,tags,amount\nr1,pay,1\nr2,pay,9\n");
  const result = await coverage({ agents: payer, recording: amounts, contract: RULE });
  expect(result).toMatchObject({ dead: [{ plan: "r2", cause: "rule" }], gaps: [] });
});

test("a run that tested nothing is no pass", async () => {
  const log = fileOf("log.jsonl", '{"tags":["pay"],"agent":"payer"}\n');
  for (const options of [
    { ...FILES, plans: fileOf("plans.json", { plans: [] }) },
    { agents: payer, againstAgents: payer, plans: asking("fax") },
    { agents: payer, plans: [paying(1), paying(null)], contract: RULE },
    { agents: payer, recording: log, contract: RULE },
  ])
    expect(outcomeOf(await coverage(options)).code).toBe(3);
});

test("a gate fails for lost plans alone", async () => {
  const next = "fixtures/coverage/fleet-next.csv";
  const [worse, better] = [
    await coverage({ ...FILES, agents: next, againstAgents: FILES.agents }),
    await coverage({ ...FILES, againstAgents: next }),
  ];
  expect([outcomeOf(worse).code, worse.lost]).toEqual([1, ["weekly-report", "news-digest"]]);
  expect([outcomeOf(better).code, better.gained]).toEqual([0, worse.lost]);
});

test("aliases come from spelling, and never join opposites", () => {
  const same = { sendMail: "send_mail", read_file: "file_read", web_serach: "web_search", charts: "chart" };
  const opposite = {
    file_write: "file_read",
    encrypt: "decrypt",
    unloading: "uploading",
    unlock: "lock",
    en_fr: "fr_en",
    gpt4: "gpt5",
  };
  for (const [from, to] of Object.entries(same)) expect(respellings([from], [to]).get(from)).toEqual([to]);
  for (const [from, to] of Object.entries(opposite)) expect(respellings([from], [to]).get(from)).toEqual([]);
});

test("many plans fit one screen and one comment, and users' text stays text", async () => {
  const tags = Array.from({ length: 300 }, (_, at) => `<img src=x>@team|\u001b[2J${at}`);
  const plans = asking(...tags, "pay").map((plan, at) => ({ ...plan, name: `=cmd${at}` }));
  const result = await coverage({ agents: payer.map(({ attributes: _, ...agent }) => agent), plans });
  expect(terminalReport(result).split("\n").length).toBeLessThan(36);
  const formats = checkFormats("coverage", { format: ["md", "csv", "junit", "sarif"] });
  const [, md, csv, junit, sarif] = await Promise.all(formats.map(({ render }) => render(result)));
  expect([md.length < 10_000, /<img|[^\\]@team/.test(md), /^=/m.test(csv)]).toEqual([true, false, false]);
  expect(md + csv + junit + sarif + terminalReport(result)).not.toContain("\u001b[2J");
  expect([csv.trim().split("\n").length, JSON.parse(sarif).runs[0].results.length]).toEqual([301, 300]);
});
