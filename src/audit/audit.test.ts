import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../../test/support/files.js";
import { parseContract } from "../features/index.js";
import { pasteable } from "../report/pasteable.js";
import { shellCommand } from "../report/text.js";
import { audit } from "./audit.js";
import { loadFrozen } from "./frozen.js";

const run = (options) => audit({ rerun: ["audit"], shell: shellCommand, pasteable, ...options });
const own = (target, contract = "full") => ({ spec: { target }, contract: parseContract(contract) });
const frozenAs = (verdicts, target?) => ({ value: { format_version: 1, target, verdicts }, inputs: [], warnings: [] });

describe("the shipped ledger, put to another router", () => {
  const shipped = (claim, router) =>
    run({ ledger: "fixtures/ledger.yaml", frozen: loadFrozen("reports/verdicts.json"), claim, own: router });

  test.each([
    ["union-coverage", "union-coverage-fixed"],
    ["verbatim-gate", "spelling-fixed"],
    ["similarity-veto", "similarity-veto-fixed"],
    ["plural-match", "no-nearest-neighbour"],
    ["floor-ignored", "cheapest-competent"],
    ["retry-same-agent", "recovery-down-the-ranking"],
  ])("fault:%s refutes %s", async (fault, claim) => {
    const { changes, claims } = await shipped(claim, own(`fault:${fault}`));
    expect(changes).toMatchObject([{ claim, now: "refuted" }]);
    expect(claims[0].control).toMatchObject({ flipped: true });
  });

  test("a model only illustrates, and shows the exceptions that it has", async () => {
    const [sound, flawed] = [
      await shipped("spelling-fixed", own("reference")),
      await shipped("spelling-fixed", own("cambrian")),
    ];
    expect([sound.claims[0].verdict, sound.claims[0].remark, sound.changes]).toEqual(["illustrated", undefined, []]);
    expect(flawed.claims[0]).toMatchObject({
      verdict: "illustrated",
      remark: expect.stringContaining("can be hidden"),
    });
    expect(flawed.scope).toContain("vouches for no other code");
  });

  test("what the contract does not promise is not testable, even on a router that breaks it", async () => {
    const { claims, changes } = await shipped("spelling-fixed", own("fault:verbatim-gate", "basic"));
    expect(claims[0]).toMatchObject({ verdict: "not testable here", remark: "The contract lacks spelling." });
    expect(changes).toEqual([]);
  });

  test("a verdict says how much evidence decided it", async () => {
    const judged = async (claim) => (await shipped(claim, undefined)).claims[0].judged;
    const lines = readFileSync("fixtures/recordings/roster-bids.jsonl", "utf8").trim().split("\n");
    expect(await judged("six-bid-values")).toEqual([{ count: lines.length, unit: "row" }]);
    expect(await judged("bids-were-keyword-tables")).toEqual([{ count: 7 * lines.length, unit: "bid" }]);
    const [lookalikes, undeclared] = await judged("no-nearest-neighbour");
    expect(undeclared.count).toBeGreaterThan(5 * lookalikes.count);
    expect(undeclared.count).toBeLessThan((await judged("resolution-order"))[0].count);
    expect(await judged("probe-run-counts")).toBeUndefined();
  });

  test("a claim about the auction cannot be put to it", async () => {
    await expect(shipped("six-bid-values", own("reference"))).rejects.toThrow(/cannot be put to another router/);
  });
});

const scenario = { agents: [{ id: "a" }, { id: "b", capabilities: ["x"] }], steps: [{ required_capabilities: ["x"] }] };
const rowOf = (agent) => `${JSON.stringify({ name: "one", scenario, decisions: [{ agent }] })}\n`;
const FILES = {
  "good.jsonl": rowOf("b"),
  "bad.jsonl": rowOf("a"),
  "whole/good.jsonl": rowOf("a"),
  "case.json": scenario,
  "router.mjs": `export default ({ agents, steps }) => steps.map((step) => ({
    agent: agents.find((agent) => agent.routable && step.required_capabilities.every((tag) => agent.capabilities.includes(tag)))?.id ?? null }));`,
};

function ledgerOf(claims, top = {}) {
  const numbered = claims.map((claim, index) => ({ id: `c${index + 1}`, source: "s", claim: "It is so.", ...claim }));
  const folder = folderOf({ ...FILES, "ledger.json": { format_version: 1, title: "T", ...top, claims: numbered } });
  return { folder, ledger: join(folder, "ledger.json") };
}

const covered = (recording) => ({ evidence: [{ invariant: "single-agent-coverage", recording }] });
const verdicts = ({ claims }) => claims.map(({ verdict }) => verdict);

describe("an auditor's ledger", () => {
  test("about a router that reports only its winner", async () => {
    const { ledger } = ledgerOf(
      [
        { evidence: [{ invariant: "single-agent-coverage", runs: 40 }], control: { target: "fault:any-tag" } },
        { evidence: [{ case: "case.json", expect: { agent: "a" } }] },
        { evidence: [{ case: "case.json", expect: { agent: "b", tier: "exact" } }] },
        { evidence: [{ probe: "case.json", expect: { wasted_boots: 0 } }] },
      ],
      { target: "router.mjs" },
    );
    const result = await run({ ledger });
    expect(verdicts(result)).toEqual(["reproduced", "refuted", "not testable here", "not testable here"]);
    expect(result.claims[0].control).toMatchObject({ verdict: "refuted", flipped: true });
    expect(result.claims[2].evidence).toMatchObject([{ holds: false, not_judged: true }]);
    expect(result.changes).toEqual([{ claim: "c2", now: "refuted" }]);
    expect(result.warnings.join()).not.toContain("no control");
  });

  test("keyword tables are held against each logged bid", async () => {
    const fleet = [
      { id: "a", capabilities: ["x"], bid: { rules: [{ keywords: ["sum"], confidence: 0.9 }], otherwise: 0.2 } },
    ];
    const log = (bid) => `{"query":"Sum it","bids":{"a":0.9}}\n{"query":"Hello","bids":{"a":${bid}}}\n`;
    const folder = folderOf({ "fleet.json": fleet, "true.jsonl": log(0.2), "false.jsonl": log(0.3) });
    const logs = [join(folder, "true.jsonl"), join(folder, "false.jsonl"), "good.jsonl"];
    const result = await run(
      ledgerOf(logs.map((recording) => ({ evidence: [{ tables: join(folder, "fleet.json"), recording }] }))),
    );
    expect(verdicts(result)).toEqual(["reproduced", "refuted", "not testable here"]);
    expect(result.claims[1].evidence[0].observed).toMatch(/1 of 2 bids.*On Hello, a bid 0.3 and not 0.2/);
  });

  test("evidence that meets nothing to judge supports nothing", async () => {
    const { ledger } = ledgerOf([
      { evidence: [{ invariant: "one-boot-per-step", recording: "good.jsonl" }] },
      { evidence: [{ invariant: "one-boot-per-step", recording: "good.jsonl", expect: "fails" }] },
      { evidence: [{ invariant: "single-agent-coverage", recording: "good.jsonl", only: { agents: { count: 9 } } }] },
      { evidence: [{ values: "decisions.*.tier", recording: "good.jsonl", expect: { among: ["exact"] } }] },
    ]);
    expect(verdicts(await run({ ledger }))).toEqual(Array(4).fill("not testable here"));
  });

  test("a control flips only by coming out the other way, not by being a model or judging nothing", async () => {
    const controls = [{ recording: "bad.jsonl" }, { target: "reference" }];
    const { ledger } = ledgerOf([
      ...controls.map((control) => ({ ...covered("good.jsonl"), control })),
      { evidence: [{ values: "name", recording: "good.jsonl", expect: "one" }], control: { target: "reference" } },
    ]);
    expect((await run({ ledger })).claims.map(({ control }) => [control.verdict, control.flipped])).toEqual([
      ["refuted", true],
      ["illustrated", false],
      ["not testable here", false],
    ]);
  });

  test("a live probe counts the boots that it sees", async () => {
    const evidence = [{ probe: "case.json", target: "reference", expect: { boots: 1, messages_before_work: 0 } }];
    const { claims } = await run(ledgerOf([{ evidence, control: { target: "auction" } }]));
    expect(claims).toMatchObject([
      { verdict: "illustrated", evidence: [{ kind: "live probe on a model" }], control: { flipped: true } },
    ]);
  });

  test("a router that errs refutes nothing, and does not pass", async () => {
    const { ledger } = ledgerOf([{ evidence: [{ invariant: "routable-only", runs: 300 }] }], {
      target: "fault:throws-on-no-profile",
    });
    expect((await run({ ledger })).changes).toEqual([{ claim: "c1", now: "not testable here" }]);
  });

  test("a folder of recordings stands in by name, and must hold one", async () => {
    const { ledger, folder } = ledgerOf([covered("good.jsonl")]);
    expect(verdicts(await run({ ledger }))).toEqual(["reproduced"]);
    expect(verdicts(await run({ ledger, recordings: join(folder, "whole") }))).toEqual(["refuted"]);
    await expect(run({ ledger, recordings: join(folder, "hole") })).rejects.toThrow(/any of the ledger's recordings/);
  });

  test("a changed, new or missing verdict is a change, but a frozen refutation is not", async () => {
    const { ledger } = ledgerOf([
      covered("good.jsonl"),
      covered("bad.jsonl"),
      { id: "constructor", untestable: "No." },
    ]);
    const frozen = frozenAs({ c1: "qualified", c2: "refuted", old: "reproduced" });
    expect((await run({ ledger, frozen })).changes).toEqual([
      { claim: "c1", frozen: "qualified", now: "reproduced" },
      { claim: "constructor", now: "not testable here" },
      { claim: "old", frozen: "reproduced" },
    ]);
    expect((await run({ ledger, frozen, claim: "c2" })).changes).toEqual([]);
  });

  test("a router is held to every verdict that was frozen for it", async () => {
    const options = {
      ...ledgerOf([{ evidence: [{ row: "one", recording: "bad.jsonl", expect: { agent: "b" } }] }]),
      own: own("reference"),
    };
    expect((await run({ ...options, frozen: frozenAs({ c1: "refuted" }) })).changes).toEqual([]);
    expect((await run({ ...options, frozen: frozenAs({ c1: "refuted" }, "reference") })).changes).toHaveLength(1);
  });

  test.each([
    [{ row: "two", recording: "good.jsonl", expect: { agent: "b" } }, /no row has the name "two"/],
    [{ row: "one", recording: "good.jsonl", step: "s9", expect: { agent: "b" } }, /no step "s9"/],
    [{ invariant: "pins", recording: "gone.jsonl", contract: "pins" }, /gone.jsonl: cannot be read/],
  ])("evidence that names what is not there is the user's mistake: %j", async (item, message) => {
    await expect(run(ledgerOf([{ evidence: [item] }]))).rejects.toThrow(message);
  });
});
