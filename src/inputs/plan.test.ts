import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileOf, folderOf, refusal } from "../../test/support/files.js";
import { loadPlans, streamPlans } from "./plan.js";
import { KeyMap } from "./records/key-map.js";

const load = (name, content, map?, fields?) => loadPlans([fileOf(name, content)], fields, { map: new KeyMap(map) });
const steps = (...given) => load(...given).value.map((plan) => plan.steps);
const tags = (...given) =>
  steps(...given)
    .flat()
    .map((step) => step.required_capabilities);
const short = (text) => text.replace(/\S*routecheck-\w{6}\//g, "");

test("reads a planner's JSON lines, leaving out thoughts and numbering steps by their place", () => {
  const { value, warnings } = loadPlans(["fixtures/inputs/plans.jsonl"]);
  expect(value.map((plan) => plan.steps)).toMatchObject([
    [{ id: "s2", query: "read the config", required_capabilities: ["file-read"], max_energy: 0.5 }],
    [{ id: "s1", required_capabilities: ["web_search"], agent_pin: "soft" }],
  ]);
  expect(value[0].steps[0]).not.toHaveProperty("depends_on");
  expect(warnings).toEqual([]);
});

test("reads a list of steps, a list of plans, and a case", () => {
  expect(steps("p.yaml", "- { id: 01, required_capabilities: 'a, b' }")).toMatchObject([
    [{ id: "01", required_capabilities: ["a", "b"] }],
  ]);
  const plans = [{ steps: [{}] }, { tasks: [{}, {}] }];
  for (const content of [plans, { plans }])
    expect(steps("p.json", content).map(({ length }) => length)).toEqual([1, 2]);
  expect(loadPlans(["fixtures/inputs/case.yaml"]).value[0].steps).toMatchObject([
    { required_capabilities: ["file_read", "sql"] },
  ]);
});

test.each([
  [{ steps: [{ tags: ["a"] }] }],
  [{ tasks: [{ capabilities: "a" }] }],
  [{ Steps: [{ requiredCapabilities: [{ name: "a" }], tags: ["urgent"] }] }],
  [{ plan: { steps: [{ tags: ["a"], capabilities: [] }] } }],
  [{ actions: [{ routing: { needs: ["a"] } }] }, { steps: "actions", tags: "routing.needs" }],
  [{ output: '```json\n{"steps": [{"skills": ["a"]}]}\n```' }, { steps: "output", tags: "needs|skills" }],
])("finds the tags in %j", (content, map) => {
  expect(tags("p.json", content, map)).toEqual([["a"]]);
});

describe("a step is never read as untagged", () => {
  test.each([
    [{ needs: ["sql"] }, "needs"],
    [{ requiredSkill: "sql" }, "requiredSkill"],
    [{ tools: ["sql"] }, "tools"],
    [{ wants: ["sql"] }, "wants"],
    [{ metadata: { tags: ["sql"] } }, "metadata.tags"],
    [{ required_capabilities: [], tags: ["sql"] }, "tags"],
    [{ required_capabilites: ["sql"] }, "required_capabilites"],
  ])("while it has %j, and the flags that are offered settle it", (step, key) => {
    const plan = [{ query: "q", ...step }];
    const message = refusal(() => [...streamPlans([fileOf("p.json", plan)]).value]);
    expect(message).toContain(`--map tags=${key}.`);
    expect(message).toContain("--map tags=-.");
    expect([tags("p.json", plan, { tags: key }), tags("p.json", plan, { tags: "-" })]).toEqual([[["sql"]], [[]]]);
  });

  test("because another step's key was mapped", () => {
    const plan = [{ needs: ["a"] }, { skills: ["b"] }];
    expect(refusal(() => load("p.json", plan, { tags: "needs" }))).toContain("--map 'tags=needs|skills'");
    expect(tags("p.json", plan, { tags: "needs|-" })).toEqual([["a"], []]);
  });

  test("because another step's key was said to hold none", () => {
    expect(tags("p.json", [{ tags: ["a"] }, { tools: ["b"] }], { tags: "-" })).toEqual([["a"], []]);
  });

  test("but keys that cannot hold tags are only named", () => {
    const step = {
      query: "q",
      stage: "one",
      requires_approval: true,
      depends_on: ["s0"],
      inputs: ["x"],
      args: { tags: ["y"] },
    };
    const { warnings } = load("p.json", [{ steps: [step, step] }, { id: "idle", steps: [{ is_thought: true }] }]);
    expect(warnings).toEqual([
      expect.stringContaining('not read: "stage", "requires_approval", "inputs", "args".'),
      expect.stringContaining('1 of 2 plans have no step to route: "idle"'),
    ]);
  });
});

test("a declared field of a plan is that of each step that lacks its own", () => {
  const plan = { Tenant: "ACME", steps: [{ query: "q" }, { query: "r", metadata: { tenant: "globex" } }] };
  const [read] = steps("p.json", plan, {}, { agent: {}, step: { tenant: ["acme"] } });
  expect(read.map(({ attributes }) => attributes.tenant)).toEqual(["acme", "globex"]);
});

describe("many plans", () => {
  const line = (plan) => JSON.stringify({ ...plan, steps: [{ tags: ["é"] }] });
  const folder = () =>
    folderOf({
      "a.jsonl": Buffer.concat([
        Buffer.from(`{"id":"cut","steps":[{"ta\n${line({ plan_id: 7 })}\n\n${line({})}\n{"error":"busy"}\n`),
        Buffer.from(line({})).subarray(0, -6),
      ]),
      "b.json": `[\n${line({ id: 7 })},\n${line({})}\n]`,
      "c.txt": `Here it is:\n\`\`\`json\n${line({})}\n\`\`\``,
      "d.json": "",
      "fleet.json": { agents: [] },
      "README.md": "```\n{}\n```",
    });

  test("have names, and one that cannot be read does not hide the others", () => {
    const { value, inputs, warnings } = streamPlans([folder()]);
    expect([...value].map(({ name, steps, unreadable }) => [short(name), steps?.length ?? short(unreadable)])).toEqual([
      ["cut", "a.jsonl:1: this is not valid JSON: it ends early. Was it cut short?"],
      ["7", 1],
      ["a.jsonl:4", 1],
      ["a.jsonl:5", 'a.jsonl:5: this is no plan: it has no "steps".'],
      ["a.jsonl:6", expect.stringContaining("not UTF-8")],
      ["7#2", 1],
      ["b.json:3", 1],
      ["c.txt:3", 1],
      ["d.json:1", "d.json: this file is empty."],
    ]);
    expect(inputs).toHaveLength(5);
    expect(warnings.join()).toMatch(/passed over, as no plan: .*fleet.json.*README.md/);
  });

  test("are all needed by a command that runs them", () => {
    const path = folder();
    expect(refusal(() => loadPlans([path]))).toContain("a.jsonl:1: this is not valid JSON");
    expect(loadPlans([join(path, "[bc].*"), join(path, "b.json")]).value).toHaveLength(3);
  });
});

test.each([
  ["p.yaml", "steps:\n- required_capabilites: [a]", 'p.yaml:2: steps[0]: unknown key "required_capabilites". Did you'],
  ["p.yaml", "steps:\n- { capabilities: [a], tags: [b] }", '"capabilities" and "tags" differ. Say which to read'],
  ["p.yaml", "steps:\n- { id: a }\n- { id: a }", 'p.yaml:3: steps[1].id: two steps have the id "a".'],
  ["p.yaml", "steps:\n- { is_thought: true }", "p.yaml: this has no steps to route."],
  ["p.yaml", "steps:\n- run: make", "p.yaml:2: steps[0]: this is no step"],
  ["p.yaml", "agents: [{ id: a }]", 'p.yaml:1: this is no plan: it has no "steps".'],
  ["p.yaml", "actions: [{ tags: [a] }]", "give --map steps=actions."],
  ["p.jsonl", '{"steps":[{}]}\n\n{"steps":[{"max_energy":-1}]}', "p.jsonl:3: steps[0].max_energy: expected at least 0"],
  ["p.json", { steps: Array(10_001).fill({}) }, "10,001 steps are past the limit of 10,000."],
])("refusal %#: %s", (name, content, message) => {
  expect(refusal(() => load(name, content))).toContain(message);
});

test("a plan with no id goes by its name, and a key that only looks like that is no slip", () => {
  const heads = [
    { name: "a" },
    { name: "x", id: "b" },
    { name: "x", plan_id: "c" },
    { game: 1, names: [], lane: 1, frame: 1, same: 1 },
  ];
  const plans = heads.map((head) => ({ ...head, steps: [{ tags: ["t"] }] }));
  expect(loadPlans([fileOf("p.json", plans)]).value.map(({ name }) => name)).toEqual([
    "a",
    "b",
    "c",
    expect.stringContaining("p.json:"),
  ]);
  expect(loadPlans([fileOf("p.json", plans[0])]).warnings).toEqual([]);
});
