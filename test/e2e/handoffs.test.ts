import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { assertRouter } from "../../dist/index.js";
import framework from "../../fixtures/handoffs/framework.mjs";
import { routecheck, scratch } from "../support/cli.js";
import { isAlive } from "../targets/support.js";

const MODULE = ["--target", "framework.mjs"];
const PROGRAM = ["--exec", "node adapter.mjs"];
const CONTRACT = ["--contract", "contract.yaml"];
/** One round of every way in which a script can end. */
const SHORT = ["--runs", "37"];

/** A project with the small framework in it. `run(bugs, ...args)` runs a command there. */
function project(files = {}) {
  const cwd = scratch();
  cpSync("fixtures/handoffs", cwd, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const run = (BUG, ...args) => routecheck(args.flat(), { cwd, env: { BUG, LOG: "log.jsonl" } });
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return { run, read, requests: () => read("log.jsonl").trim().split("\n").map(JSON.parse) };
}

const idsOf = (run) => run.json().defects.map(({ id }) => id);
const CRASH = "no-crash.unmeant-error.any";
const UNLISTED = "allowed-handoffs-only.unlisted-agent.any";

test("a sound framework passes, and is sent only what the wire has", async () => {
  const { run, requests } = project({
    "tree.yaml": "handoffs: { topology: tree }\nfields: { agent: { tier: [1, 2] } }",
  });
  expect((await run("", "check", PROGRAM, "--contract", "tree.yaml", SHORT)).code).toBe(0);
  const sent = requests().map(({ request }) => request);
  const keysOf = (objects) => new Set(objects.map((one) => Object.keys(one).join(" ")));
  expect(keysOf(sent)).toEqual(new Set(["id scenario model"]));
  expect(keysOf(sent.map(({ scenario }) => scenario))).toEqual(new Set(["agents start max_turns input"]));
  expect(keysOf(sent.flatMap(({ scenario }) => scenario.agents))).toEqual(
    new Set(["id prompt description handoffs routable parent attributes"]),
  );
  expect([...new Set(sent.map(({ model }) => model.url))]).toEqual([
    expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\/v1$/),
  ]);
  expect(new Set(sent.map(({ model }) => model.key)).size).toBe(sent.length);
});

test("two bugs are two problems, whose cases replay, explain, and pass once they are mended", async () => {
  const { run, read } = project();
  const found = await run("any-agent,crashes", "check", MODULE, CONTRACT, "--runs", "62", "--json");
  expect([found.code, idsOf(found)]).toEqual([1, [CRASH, UNLISTED]]);
  expect(new Set(found.json().defects.map(({ problem }) => problem)).size).toBe(2);
  expect(found.json().defects.filter(({ suggestion }) => suggestion)).toEqual([]);
  expect(found.json().defects[0].scenario).toEqual({
    agents: [{ id: "triage", handoffs: ["billing"] }, { id: "billing" }],
    start: "triage",
    moves: [{ type: "unknown", name: "__proto__" }],
  });
  expect(found.stdout).not.toMatch(/capabilit|policy|merit|\bbid|provisional/);

  const saved = `reports/latest/cases/${CRASH}.yaml`;
  expect(read(saved)).toContain("moves:");
  const again = ["replay", saved, MODULE, "--out", "again"];
  expect([(await run("crashes", ...again)).code, (await run("", ...again)).code]).toEqual([1, 0]);
  expect((await run("crashes", "explain", saved, MODULE)).stdout).toMatch(/__proto__[\s\S]*no-crash/);
});

test("a case that the contract no longer covers is not held against the framework", async () => {
  const { run } = project({
    "star.yaml": "handoffs: { topology: star }",
    "chain.yaml": `agents: [{ id: a, handoffs: [b] }, { id: b, handoffs: [c] }, { id: c }]\nmoves: [{ type: unknown, name: __proto__ }]`,
  });
  expect((await run("crashes", "replay", "chain.yaml", MODULE)).code).toBe(1);
  expect((await run("crashes", "replay", "chain.yaml", MODULE, "--contract", "star.yaml")).code).toBe(3);
});

test("state that one run leaves for the next is reported as that", async () => {
  const found = await project().run("remembers", "check", MODULE, CONTRACT, "--runs", "20", "--json");
  const leak = found.json().defects.find(({ invariant }) => invariant === "no-leaked-state");
  expect([found.json().defects.length, leak.preceded_by.length]).toEqual([1, 1]);
});

test("a waiver lets its own bug pass and no other, and goes stale once that is mended", async () => {
  const { run } = project();
  const check = (bugs) => run(bugs, "check", MODULE, CONTRACT, "--runs", "62", "--json");
  await check("crashes");
  expect((await run("", "waive", "no-crash.unmeant-error", "--reason", "known")).code).toBe(0);
  expect((await check("crashes")).code).toBe(0);
  expect((await check("crashes,any-agent")).code).toBe(1);
  expect((await check("")).json().cases[0].waiver.status).toBe("stale");
});

test("shards and workers find what one run finds", async () => {
  const { run } = project();
  const check = (...more) => run("crashes", "check", MODULE, CONTRACT, SHORT, "--json", more);
  const gist = ({ invariants, defects }) => [
    invariants,
    defects.map(({ id, count, scenario }) => [id, count, scenario]),
  ];
  const whole = gist((await check()).json());
  expect(gist((await check("--workers", "2")).json())).toEqual(whole);
  for (const part of [1, 2]) await check("--shard", `${part}/2`, "--out", `s${part}`);
  const merged = await run("", "report", "s1/result.json", "s2/result.json", "--json");
  expect([merged.code, gist(merged.json())]).toEqual([1, whole]);
});

test("diff shows what a change does, and a framework does not differ from itself", async () => {
  const { run } = project();
  const diff = (bugs) =>
    run("", "diff", MODULE, "--against-exec", `BUG=${bugs} node adapter.mjs`, CONTRACT, SHORT, "--json");
  expect((await diff("")).code).toBe(0);
  const changed = await diff("any-agent");
  expect([changed.code, idsOf(changed)]).toEqual([1, ["difference.agents-run.unlawful"]]);
  expect(changed.json().defects[0].message).toContain("The other router's run is unlawful");
  expect(changed.json().defects[0].against_transcript.calls.length).toBeGreaterThan(1);
});

test("minimise keeps the user's ids unless it is asked to replace them", async () => {
  const { run } = project({
    "mine.yaml": `agents:
  - { id: desk, handoffs: [loans, cards] }
  - { id: loans, handoffs: [cards] }
  - { id: cards, handoffs: [desk] }
input: Where is my money?
moves: [{ type: pick, agent: loans }, { type: pick, agent: cards }, { type: unknown, name: __proto__ }]`,
  });
  const smallest = async (...more) =>
    (await run("crashes", "minimise", "mine.yaml", MODULE, "--json", more)).json().scenario;
  const own = await smallest();
  expect([own.agents.length, own.moves.length, own.input]).toEqual([2, 1, undefined]);
  expect(["desk", "loans", "cards"]).toContain(own.start);
  expect((await smallest("--anonymise")).agents.map(({ id }) => id)).toEqual(["triage", "billing"]);
});

test("a ledger's claims are judged on a framework", async () => {
  const claim = (id, invariant) =>
    `  - { id: ${id}, claim: It holds., cites: [{ source: docs, section: All }], evidence: [{ invariant: ${invariant}, runs: 31 }] }\n`;
  const { run } = project({
    "ledger.yaml": `format_version: 1\ntitle: Hand-offs\ntarget: framework.mjs\ncontract: contract.yaml\nsources: [{ id: docs, title: Its docs }]\nclaims:\n${claim("A", "handoff-arrives")}${claim("B", "no-crash")}`,
  });
  const audit = await run("crashes", "audit", "ledger.yaml", "--json");
  expect(audit.json().claims.map(({ verdict }) => verdict)).toEqual(["reproduced", "refuted"]);
});

test.each([
  ["hangs", PROGRAM],
  ["spins", PROGRAM],
])("an adapter that %s is a defect, and leaves no process or port", async (bug, target) => {
  const { run, requests } = project();
  const found = await run(bug, "check", target, CONTRACT, "--runs", "8", "--timeout", "1000", "--json");
  expect([found.code, idsOf(found)]).toEqual([1, ["run-ends.timeout.any"]]);
  expect(found.json().defects[0].scenario.moves).toEqual([{ type: "unknown", name: "constructor" }]);
  expect([...new Set(requests().map(({ pid }) => String(pid)))].filter(isAlive)).toEqual([]);
  const { port } = new URL(requests()[0].request.model.url);
  const refusal = await new Promise((resolve) =>
    connect(port, "127.0.0.1").on("error", resolve).on("connect", resolve),
  );
  expect(refusal?.code).toBe("ECONNREFUSED");
});

test.each([
  [
    "most fleets are turned down",
    "refuses-fleets",
    "handoffs: {}",
    "the fleet was turned down with Error: no support agent",
  ],
  ["a promise is never seen", "", "handoffs: { control: return }", "no caller ever ran again"],
  ["a rule bars nobody", "", "{ handoffs: {}, rules: [{ id: idle, require: 'true' }] }", "the rule idle never shut"],
])("it is inconclusive when %s", async (_, bugs, contract, cause) => {
  const { code, stdout } = await project({ "c.yaml": contract }).run(
    bugs,
    "check",
    MODULE,
    "--contract",
    "c.yaml",
    SHORT,
  );
  expect([code, stdout]).toEqual([3, expect.stringContaining(cause)]);
});

describe("a mistake is named", () => {
  const files = {
    "router.mjs": "export default ({ steps = [] }) => steps.map(() => ({ agent: null }));",
    "tells.mjs": `process.stdin.on("data", (line) => console.log(JSON.stringify({ id: JSON.parse(line).id, decisions: [] })));`,
    "plan.yaml": "steps: [{}]",
    "typo.yaml": "agents: [{ id: a, handoffs: [b] }]\nmoves: []",
  };
  test.each([
    [["check", PROGRAM], 2, "give it a contract with `handoffs`"],
    [["check", MODULE, "--runs", "1"], 1, "give it a contract with `handoffs`"],
    [["check", "--target", "framework", "--contract", "basic"], 2, "needs a contract with `handoffs`"],
    [["check", "--target", "router.mjs", CONTRACT], 2, "take `handoffs` out"],
    [["check", "--exec", "node tells.mjs", CONTRACT], 2, "take `handoffs` out"],
    [["check", "--target", "reference", CONTRACT], 2, "take `handoffs` out"],
    [["check", "--target", "http://127.0.0.1:1", CONTRACT], 2, "cannot be tested at an http(s):// address"],
    [["check", MODULE, CONTRACT, "--exhaustive"], 2, "--exhaustive cannot be used with"],
    [["check", MODULE, CONTRACT, "--plan", "plan.yaml"], 2, "--plan cannot be used with"],
    [["check", CONTRACT, "--recording", "plan.yaml"], 2, "A log cannot be used with"],
    [["lint", "typo.yaml", CONTRACT], 2, "`lint` cannot be used with"],
    [["probe", MODULE, CONTRACT], 2, "`probe` cannot be used with"],
    [["explain", "typo.yaml"], 2, '"agents" has no agent b'],
    [["explain", "plan.yaml", MODULE, CONTRACT], 2, "has steps, and the contract has `handoffs`"],
  ])("%j", async (args, code, message) => {
    const done = await project(files).run("", ...args);
    expect([done.code, done.stdout + done.stderr]).toEqual([code, expect.stringContaining(message)]);
  });
});

test("assertRouter takes a framework, which may throw or return its error", async () => {
  const options = { contract: { handoffs: { max_turns: true } }, runs: 31, cases: false };
  await assertRouter(framework, options);
  const returnsErrors = (scenario, model) => framework(scenario, model).catch(() => new TypeError("oops"));
  await expect(assertRouter(returnsErrors, options)).rejects.toThrow(CRASH);
});
