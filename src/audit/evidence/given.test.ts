import { expect, test } from "vitest";
import { auditOf, findings } from "../../../test/support/ledgers.js";

const step = { required_capabilities: ["mail"] };
const FILES = {
  "fleet.csv": "name,skills_held\nmailer,send_email\nreader,read\n",
  "policy.json": { capability_aliases: { mail: "send_email" } },
  "none.json": {},
  "plan.json": { steps: [step] },
  "whole.json": { agents: [{ id: "own", capabilities: ["send_email"] }], steps: [step] },
  "tasks.jsonl": '{"query":"Write","tags":["mail"],"gold":"mailer"}\n',
};
const TOP = {
  target: "reference",
  fleet: "fleet.csv",
  policy: "policy.json",
  map: "agent.id=name,capabilities=skills_held",
};

test("the ledger's fleet, policy and map serve its evidence, unless something nearer says otherwise", async () => {
  const result = await auditOf(
    FILES,
    TOP,
    { case: "plan.json", expect: { agent: "mailer" } },
    { case: "plan.json", policy: "none.json", expect: { agent: null } },
    { case: "whole.json", expect: { agent: "own" } },
    { case: "whole.json", fleet: "fleet.csv", expect: { agent: "mailer" } },
  );
  expect(findings(result).map((text) => text.split(":")[0])).toEqual(Array(4).fill("illustrated"));
  expect(result.inputs.map(({ path }) => path.split("/").at(-1))).toEqual(
    expect.arrayContaining(["fleet.csv", "policy.json", "plan.json"]),
  );
});

test("a refuted invariant has a shrunk case, on the whole of the given fleet", async () => {
  const { claims } = await auditOf(
    FILES,
    { ...TOP, target: "fault:any-tag" },
    { invariant: "single-agent-coverage", runs: 60 },
  );
  const [{ scenario }] = claims[0].evidence[0].found.defects;
  expect(claims[0].verdict).toBe("refuted");
  expect(scenario.agents.map(({ id }) => id)).toEqual(["mailer", "reader"]);
  expect(scenario.steps).toHaveLength(1);
  expect(scenario.steps[0].id ?? "s1").toBe("s1");
});

test("a log that refutes an invariant gives its row as a case, without the agents that have no part in it", async () => {
  const files = {
    ...FILES,
    "log.csv": "tags,agent\nread,reader\nread,mailer\n",
    "three.csv": "id,tags\nx,y\nmailer,mail\nreader,read\n",
  };
  const { claims } = await auditOf(
    files,
    { fleet: "three.csv" },
    { invariant: "single-agent-coverage", recording: "log.csv" },
  );
  const [{ scenario, decisions }] = claims[0].evidence[0].found.defects;
  expect(decisions).toMatchObject([{ agent: "mailer" }]);
  expect(scenario.agents.map(({ id }) => id)).not.toContain("x");
});

test("one piece of evidence can do without the ledger's fleet, and is told how", async () => {
  const evidence = { invariant: "order-independent", runs: 60 };
  const result = await auditOf(FILES, TOP, evidence, {
    ...evidence,
    fleet: "none",
  });
  expect(findings(result)).toEqual([
    expect.stringMatching(/^not testable here.*`fleet: none`/),
    expect.stringMatching(/^illustrated: it holds/),
  ]);
  expect(result.claims[1].evidence[0].description).toMatch(/^whether order-independent holds/);
});

test("a log need not have a field that the ledger maps for its plans", async () => {
  const result = await auditOf(
    { "log.csv": "worker,ms\na,1\nb,3\n" },
    { map: "tags=skills,agent=worker" },
    { values: "ms", recording: "log.csv", only: { agent: "b" }, expect: 3 },
  );
  expect(findings(result)).toEqual(["reproduced: 1 distinct value in 1 line: 3"]);
});

test("a slip in the name of a critical agent decides no verdict", async () => {
  const evidence = { coverage: "plan.json", contract: "aliases", expect: { critical: ["Mailer"] } };
  await expect(auditOf(FILES, TOP, evidence)).rejects.toThrow(/has "Mailer", and the data has "mailer"/);
});

test("a claim that rests on an invariant says what that leaves open", async () => {
  const coverage = { invariant: "single-agent-coverage", runs: 100 };
  const { claims } = await auditOf(
    {},
    { target: "contract" },
    { ...coverage, contract: { fallback: '"general" in agent.capabilities' } },
    { ...coverage, contract: "basic" },
    { invariant: "order-independent", runs: 60 },
  );
  expect(claims.map(({ remark }) => remark)).toEqual([
    expect.stringMatching(/lacks a tag, since the contract has `fallback`/),
    undefined,
    expect.stringMatching(/order may still decide/),
  ]);
});

test("a case that holds only by chance has no verdict", async () => {
  const files = {
    "router.mjs": 'let turn = 0; export default () => [{ agent: "ab"[turn++ % 2] }];',
    "case.json": JSON.stringify({ agents: [{ id: "a" }, { id: "b" }], steps: [{}] }),
  };
  const claims = ["a", "b", { among: ["a", "b"] }].map((agent) => ({ case: "case.json", expect: { agent } }));
  const result = await auditOf(files, { target: "router.mjs" }, ...claims);
  expect(result.claims.map(({ verdict }) => verdict)).toEqual(["not testable here", "not testable here", "reproduced"]);
});
