import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseContract } from "../../features/index.js";
import { withDefaults } from "../../scenario/defaults.js";
import { lint } from "./lint.js";

function findings({ contract = "basic", ...input }, rule) {
  const { agents, steps, policy } = withDefaults(input);
  return lint(agents, [steps], policy, parseContract(contract)).filter(
    (finding) => rule === undefined || finding.rule === rule,
  );
}
const fleet = (...tagLists) => tagLists.map((capabilities, at) => ({ id: `agent${at}`, capabilities }));
const rules = (input) => findings(input).map(({ rule }) => rule);

test("a sound fleet has no finding", () => {
  const agents = fleet(["file_read", "sql"], ["file_write", "sql"], ["general_purpose"]);
  const steps = [{ required_capabilities: ["db", "file_read"] }, {}];
  expect(findings({ agents, steps, policy: { capability_aliases: { db: "sql" } }, contract: "aliases" })).toEqual([]);
  expect(rules({ agents, steps, policy: { capability_aliases: { db: "sql" } } })).toEqual(["uncovered-step"]);
});

describe("spelling", () => {
  test("two agents spell one tag differently", () => {
    expect(findings({ agents: fleet(["code-generation", "a"], ["code_generation", "b"]) })).toMatchObject([
      { rule: "split-spelling", tags: ["code-generation", "code_generation"], agents: ["agent0", "agent1"] },
    ]);
  });

  test("a plan spells a tag otherwise than the fleet", () => {
    const [found] = findings({ agents: fleet(["web_search"]), steps: [{ required_capabilities: ["Web Search"] }] });
    expect(found.message).toContain('web_search (agent0) against "Web Search" (asked for by the plan)');
  });

  test("spellings that hide nobody are no hazard", () => {
    expect(rules({ agents: fleet(["book_flight", "Book flight", "book_flights"]) })).toEqual([]);
    expect(rules({ agents: [...fleet(["a_b"]), { id: "daemon", capabilities: ["a-b"], routable: false }] })).toEqual(
      [],
    );
  });

  test.each([
    ["file_read", "file_reads"],
    ["query_db", "queries_db"],
    ["search", "searches"],
    ["web_search", "webSearch"],
    ["web.search", "web-search"],
    ["code_search", "code_serach"],
    ["code_search", "code_seach"],
    ["planning", "planing"],
    ["summarise", "summarize"],
    ["translation", "translatien"],
  ])("%s and %s are near twins", (a, b) => {
    expect(findings({ agents: fleet([a], [b]) })).toMatchObject([
      { rule: "near-twin-tags", tags: expect.arrayContaining([a, b]) },
    ]);
  });

  test.each([
    ["file_read", "file_write"],
    ["encode", "decode"],
    ["get_user", "set_user"],
    ["generate_test", "generate_text"],
    ["shipping", "shopping"],
    ["review", "preview"],
    ["contact_search", "contract_search"],
    ["tracing", "tracking"],
    ["text_to_speech", "speech_to_text"],
    ["search", "search_web"],
    ["http", "https"],
    ["gpt-4", "gpt-5"],
    ["v1.10", "v11.0"],
    ["c", "c++"],
    ["lang_en", "lang_es"],
  ])("%s and %s are different skills", (a, b) => {
    expect(rules({ agents: fleet([a], [b]) })).toEqual([]);
  });

  test("ids collide once folded, but numbered ids do not", () => {
    const ids = ["Billing Agent", "billing_agent", "img2", "img4", "w-1-11", "w-11-1"];
    const agents = ids.map((id, at) => ({ id, capabilities: [`t${at}`] }));
    expect(findings({ agents })).toMatchObject([{ rule: "near-twin-ids", agents: ["Billing Agent", "billing_agent"] }]);
  });
});

test.each([
  [{ db: "nosql" }, ["dangling-alias"]],
  [{ db: "db" }, ["dangling-alias"]],
  [{ store: "db", DB: "sql" }, ["chained-alias"]],
  [{ sql: "mail" }, ["shadowed-alias"]],
  [{ SQL: "sql", constructor: "Mail" }, []],
])("aliases %j give %j", (capability_aliases, expected) => {
  expect(rules({ agents: fleet(["sql"], ["mail"]), policy: { capability_aliases } })).toEqual(expected);
});

test("steps that no one agent covers", () => {
  const steps = [
    { required_capabilities: ["sql", "mail"] },
    { required_capabilities: ["fax"] },
    { required_capabilities: ["fax"], preferred_agent: "agent0", agent_pin: "hard" },
    { preferred_agent: "ghost", agent_pin: "hard" },
  ];
  expect(findings({ agents: fleet(["sql"], ["mail"]), steps, contract: "pins" }).map(({ message }) => message)).toEqual(
    [
      "Step s1 can only be refused: no one agent declares all of sql, mail.",
      "Step s2 can only be refused: no routable agent declares fax.",
      "Step s4 can only be refused: it is pinned to ghost, which is not a routable agent.",
    ],
  );
});

test("the auction-era roster never refuses, and its calculator cannot be singled out", () => {
  const roster = JSON.parse(readFileSync("fixtures/rosters/auction-era.json", "utf8"));
  expect(findings(roster, "never-refuses")).toHaveLength(1);
  expect(findings(roster, "not-singled-out").map(({ agents }) => agents)).toEqual([
    ["calculator_agent"],
    ["code_executor_agent"],
    ["code_generator_agent", "research_agent"],
    ["summariser_agent"],
  ]);
});

test("an agent with no tags can be singled out only when it is alone", () => {
  expect(rules({ agents: fleet([]) })).toEqual([]);
  expect(findings({ agents: fleet([], ["sql"]) })).toMatchObject([{ rule: "not-singled-out", agents: ["agent0"] }]);
});

test("the one hazard among 5,000 agents is found", () => {
  const agents = fleet(...Array.from({ length: 5000 }, (_, at) => [`skill_${at}`, `team_${at % 40}`]), ["team_7"]);
  expect(findings({ agents })).toMatchObject([{ rule: "not-singled-out", agents: ["agent5000"] }]);
});

describe("under a contract", () => {
  const inRegion = {
    fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu"] } },
    rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
  };
  const agents = [
    { id: "a", capabilities: ["sql"], attributes: { region: "us" } },
    { id: "b", capabilities: ["sql", "ocr"], attributes: { region: "eu" } },
  ];
  const asking = (tag, residency) => [{ required_capabilities: [tag], attributes: { residency } }];

  test("rules can leave a step with no agent, and can tell agents apart", () => {
    expect(rules({ agents, steps: asking("sql", "us"), contract: inRegion })).toEqual([]);
    const [found, ...others] = findings({ agents, steps: asking("ocr", "us"), contract: inRegion });
    expect([found.rule, others]).toEqual(["uncovered-step", []]);
    expect(found.message).toContain('b breaks the rule in-region: `step.residency` is "us", `agent.region` is "eu"');
    const free = { ...inRegion, uncovered: "free" };
    const said = (...step) => findings({ agents, steps: asking(...step), contract: free })[0].message;
    expect(said("ocr", "us")).toContain("can only fall back: every agent that matches ocr is shut out by in-region");
    expect(said("fax", "us")).toContain("can only fall back: no routable agent declares fax");
    expect(said("ocr", "asia")).toContain("can only be refused");
  });

  test.each([
    [{ tags: { spelling: "case" } }, { agents: fleet(["SQL", "a"], ["sql", "b"]) }],
    ["spelling", { agents: fleet(["a_b", "a"], ["a-b", "b"]) }],
    [{ tags: { match: "any" } }, { agents: fleet(["a"], ["b"]), steps: [{ required_capabilities: ["a", "x"] }] }],
    [{ prefer: ["-agent.load"] }, { agents: fleet(["a"], ["a"]) }],
  ])("%j makes a hazard harmless", (contract, input) => {
    expect([rules(input).length, rules({ ...input, contract })]).toEqual([1, []]);
  });

  test("separators still split a tag when only letter case is ignored", () => {
    const input = { agents: fleet(["a_b", "a"], ["a-b", "b"]), contract: { tags: { spelling: "case" } } };
    expect(rules(input)).toEqual(["split-spelling"]);
  });
});
