import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { scratch } from "../../test/support/cli.js";
import { fileOf, folderOf, refusal } from "../../test/support/files.js";
import { loadLedger } from "../audit/ledger.js";
import { loadFleet } from "./fleet.js";
import { loadPolicy } from "./policy.js";
import { KeyMap } from "./records/key-map.js";
import { loadTasks } from "./tasks.js";

const FIELDS = { agent: { region: ["eu", "us"], max_concurrency: [1, 8] }, step: {} };
const SEEDED = { seed: 1, numRuns: 60 };
const load = (name, content, fields?) => loadFleet([fileOf(name, content)], fields);
const tags = ({ value }) => Object.fromEntries(value.map(({ id, capabilities }) => [id, capabilities]));
const resource = (name, spec, labels = {}) => ({ apiVersion: "x/v1", kind: "Agent", metadata: { name, labels }, spec });

describe("a table", () => {
  test("from PostgreSQL has its arrays read, and its latencies may have decimals", () => {
    const fleet = load("f.csv", 'id,capabilities,latency_ms\nb,{read},\na,"{read,write}",1234.5');
    expect(tags(fleet)).toEqual({ b: ["read"], a: ["read", "write"] });
    expect(fleet.value[1].profile.latency_ms).toBe(1234.5);
  });

  test("with a list that reads two ways is refused", () => {
    expect(refusal(() => load("f.csv", "id,capabilities\na,[read write]"))).toMatch(
      /^f.csv:2: capabilities: "\[read write\]" cannot be split/,
    );
  });
});

describe("agents in other tools' formats", () => {
  test("an OASF record's tags are its skills' names", () => {
    const [agent] = loadFleet(["fixtures/inputs/oasf-record.json"], FIELDS).value;
    expect(agent).toMatchObject({ id: "minute_taker", attributes: { region: "eu" } });
    expect(agent.capabilities.map((tag) => tag.split("/")[2])).toEqual(["summarization", "semantic_understanding"]);
    const early = { name: "a", skills: [{ category_name: "Text", class_name: "Summary", class_uid: 10202 }] };
    expect(tags(load("a.json", early))).toEqual({ a: ["Text/Summary"] });
  });

  test("an OASF skill with no name is not passed off as a tag, and a card with numbered skills stays a card", () => {
    const { warnings } = load("a.json", { name: "a", schema_version: "1.0.0", skills: [{ id: 10101 }] });
    expect(warnings.join()).toContain('"10101" have no name');
    expect(tags(load("a.json", { name: "a", skills: [{ id: 10101, name: "Sum" }] }))).toEqual({ a: ["Sum"] });
    expect(tags(load("a.json", { name: "a", skills: [{ id: 1, name: "Look up", tags: ["x"] }] }))).toEqual({
      a: ["1", "x"],
    });
  });

  test("Kubernetes resources give their names, tags and labels, and other kinds are passed over", () => {
    expect(loadFleet(["fixtures/inputs/kubernetes.yaml"], FIELDS)).toMatchObject({
      value: [
        { id: "refunds-eu", capabilities: ["billing.refund"], attributes: { region: "eu", max_concurrency: 8 } },
        { id: "dns-helper", capabilities: ["zone-lookup", "dns", "lookup"], attributes: { region: "us" } },
      ],
      warnings: [],
    });
    const service = { apiVersion: "v1", kind: "Service", metadata: { name: "s" } };
    const fleet = loadFleet([folderOf({ "s.json": service, "a.json": resource("a", { type: "BYO" }) })]);
    expect(tags(fleet)).toEqual({ a: [] });
    expect(fleet.warnings.join()).toMatch(/no capabilities for "a".*passed over, as no agent: "s.json"/);
  });

  test("spec wins over a label, and labels that disagree are refused", () => {
    const [agent] = load("a.json", resource("a", { capabilities: "x", region: "us" }, { region: "eu" }), FIELDS).value;
    expect(agent.attributes.region).toBe("us");
    const torn = resource("a", { capabilities: "x" }, { "a.io/region": "eu", "b.io/region": "us" });
    expect(refusal(() => load("a.json", torn, FIELDS))).toContain('disagree on "region"');
  });

  test("an agent under the key agent keeps its own name", () => {
    expect(tags(load("a.yaml", "agent: {name: tess, capabilities: [x]}"))).toEqual({ tess: ["x"] });
  });

  test("a Python package's folder is its agent's id", () => {
    const source = 'AGENT_MANIFEST = """{"capabilities": ["x"]}"""';
    const inPackages = {
      "calc/agent.py": source,
      "calc/__init__.py": "",
      "web/agent.py": source,
      "web/__init__.py": "",
    };
    const fleet = loadFleet([folderOf({ ...inPackages, "calc/sum_agent.py": source, "loose/agent.py": source })]);
    expect([Object.keys(tags(fleet)), fleet.warnings]).toEqual([["calc", "sum_agent", "agent", "web"], []]);
  });

  test("one fleet is read alike in every format", () => {
    const path = join(scratch(), "fleet.yaml");
    const word = fc.oneof(
      fc.stringMatching(/^[a-z][a-z_./ -]{0,6}[a-z]$/),
      fc.constantFrom("007", "no", "spec", "a, b"),
    );
    const agent = fc.record({ id: word, capabilities: fc.uniqueArray(word, { minLength: 1 }), region: word });
    const a2aConfig = ([id, ...tags]) => ({ skills: [{ id, tags }] });
    const formats = [
      ({ id, capabilities, region }) => resource(id, { capabilities }, { region }),
      ({ id, capabilities, region }) => resource(id, { a2aConfig: a2aConfig(capabilities), region }),
      ({ id, capabilities, region }) =>
        resource(id, { declarative: { a2aConfig: a2aConfig(capabilities) } }, { "x.io/region": region }),
      ({ id, capabilities, region }) => ({
        name: id,
        schema_version: "1.0.0",
        annotations: { region },
        skills: capabilities.map((name, at) => ({ name, id: 101 + at })),
      }),
    ];
    const layouts = [
      (items) => items.map((item) => stringify(item)).join("---\n"),
      (items) => stringify({ apiVersion: "v1", kind: "List", items }),
      (items) => JSON.stringify(items),
    ];
    const fleets = fc.uniqueArray(agent, { selector: ({ id }) => id, minLength: 1, maxLength: 3 });
    const property = fc.property(
      fleets,
      fc.constantFrom(...formats),
      fc.constantFrom(...layouts),
      (fleet, format, layout) => {
        writeFileSync(path, layout(fleet.map(format)));
        const read = loadFleet([path], FIELDS).value;
        expect(read.map(({ id, capabilities, attributes }) => ({ id, capabilities, ...attributes }))).toEqual(fleet);
      },
    );
    fc.assert(property, SEEDED);
  });
});

describe("Cambrian's config", () => {
  test("is read from its blocks, which win", () => {
    expect(loadPolicy("fixtures/inputs/cambrian-config-blocks.json")).toMatchObject({
      value: {
        weights: { success: 0.9 },
        max_candidates: 2,
        exploration_rate: 0,
        capability_aliases: { browse: "web_search" },
      },
      warnings: [],
    });
  });

  test("gives one policy, wherever each key stands", () => {
    const path = join(scratch(), "config.json");
    const settings = {
      gatekeeper_w2: 0.7,
      dispatch_merit_floor: 0.2,
      exploration_rate: 0,
      gatekeeper_max_candidates: 3,
    };
    const flat = loadPolicy(fileOf("flat.json", { execution: settings })).value;
    const place = fc.tuple(fc.constantFrom("gatekeeper", "routing", "capability", undefined), fc.boolean());
    const property = fc.property(fc.array(place, { minLength: 4, maxLength: 4 }), (places) => {
      const execution = {};
      for (const [at, [key, value]] of Object.entries(settings).entries()) {
        const [block, stale] = places[at];
        if (stale || !block) execution[key] = block ? 1 : value;
        if (block) execution[block] = { ...execution[block], [key]: value };
      }
      writeFileSync(path, JSON.stringify({ execution }));
      expect(loadPolicy(path).value).toEqual(flat);
    });
    fc.assert(property, SEEDED);
  });

  test("says where a key is not read, and refuses blocks that disagree", () => {
    const read = (execution) => loadPolicy(fileOf("c.json", { execution }));
    expect(read({ memory: { exploration_rate: 1 } }).warnings.join()).toContain('is not read under "memory"');
    const torn = { routing: { gatekeeper_w1: 1 }, gatekeeper: { gatekeeper_w1: 0 } };
    expect(refusal(() => read(torn))).toContain("execution.gatekeeper.gatekeeper_w1: another block");
  });
});

describe("a key that starts with x-", () => {
  test("is free at the top of a fleet, a policy and a ledger, and nowhere below", () => {
    const fleet = "x-base: &b {capabilities: [read]}\nx-policy: 1\nagents:\n- {<<: *b, id: a}";
    expect(tags(load("f.yaml", fleet))).toEqual({ a: ["read"] });
    expect(loadPolicy(fileOf("p.yaml", "x-n: &n 2\nmax_candidates: *n")).value.max_candidates).toBe(2);
    const ledger =
      "format_version: 1\nx-why: &w No.\ntitle: T\nclaims: [{id: c, source: s, claim: So., untestable: *w}]";
    expect(loadLedger(fileOf("l.yaml", ledger)).value.claims[0].untestable).toBe("No.");
    expect(load("f.yaml", "agents: [{id: a, tags: [t], x-team: b}]").warnings.join()).toContain('not read: "x-team"');
  });

  test("is no member of a crew, and that is said", () => {
    const crew = load("c.yaml", "x-base: &b {role: r, capabilities: [read]}\na: {<<: *b}");
    expect([tags(crew), crew.warnings]).toEqual([{ a: ["read"] }, [expect.stringContaining('"x-base"')]]);
  });
});

test("a task's tags may be called capabilities, and a name that is less sure must be mapped", () => {
  const read = (name, text) => loadTasks(fileOf(name, text));
  const task = { query: "x", gold: ["a"], required_capabilities: ["read"] };
  expect(read("t.jsonl", '{"query":"x","gold":"a","capabilities":["read"]}').value).toEqual([task]);
  expect(read("t.csv", "query,gold,capabilities\nx,a,{read}\nx,a,").value).toEqual([
    task,
    { ...task, required_capabilities: [] },
  ]);
  const unsure = fileOf("t.jsonl", '{"query":"x","gold":"a","tags":["read"]}');
  expect(refusal(() => loadTasks(unsure))).toContain("give --map tags=tags. If not, give --map tags=-.");
  expect(loadTasks(unsure, undefined, new KeyMap({ tags: "tags" })).value).toEqual([task]);
});

test.each([
  [
    "description: Use when: a test fails",
    /"description" has a colon.*Quote the value: description: "Use when: a test fails"/,
  ],
  ["description: Examples:", /has a colon.*Quote the value/],
  ["owner: @platform", /"owner" starts with a character.*Quote the value/],
  ["argument-hint: [file] [line]", /goes on after its closing bracket.*Quote the value/],
  ["owner:\u00a0ops", /a no-break space follows the colon/],
  ["image: {{ .Values.image }}", /is a template/],
])("front matter with `%s` is refused with the cause and the cure", (line, message) => {
  const folder = folderOf({ "a.md": `---\nname: a\n${line}\ncapabilities: [x]\n---\n` });
  const said = refusal(() => loadFleet([folder]));
  expect(said).toMatch(/^a\.md:3: /);
  expect(said).toMatch(message);
});
