import { expect, test } from "vitest";
import { fileOf, refusal } from "../../test/support/files.js";
import { loadPlans } from "./plan.js";

const load = (name, content) => loadPlans(fileOf(name, content));

test("reads a planner's JSON lines, leaving out thoughts and numbering steps by their place", () => {
  const { value, warnings } = loadPlans("fixtures/inputs/plans.jsonl");
  expect(value).toMatchObject([
    [{ id: "s2", query: "read the config", required_capabilities: ["file-read"], max_energy: 0.5 }],
    [{ id: "s1", required_capabilities: ["web_search"], agent_pin: "soft" }],
  ]);
  expect(value[0][0]).not.toHaveProperty("depends_on");
  expect(warnings).toEqual([]);
});

test("reads a list of steps, a list of plans, and a case", () => {
  expect(load("p.yaml", "- { id: 01, required_capabilities: 'a, b' }").value).toMatchObject([
    [{ id: "01", required_capabilities: ["a", "b"] }],
  ]);
  expect(load("p.json", [{ steps: [{}] }, { steps: [{}, {}] }]).value.map((steps) => steps.length)).toEqual([1, 2]);
  expect(loadPlans("fixtures/inputs/case.yaml").value).toMatchObject([
    [{ required_capabilities: ["file_read", "sql"] }],
  ]);
});

test("says once which fields it ignores, and how many plans have nothing to route", () => {
  const step = { query: "q", checkpoint_query: "right?" };
  const { warnings } = load("p.json", [{ steps: [step, step] }, { steps: [{ is_thought: true }] }]);
  expect(warnings).toEqual([expect.stringContaining('"checkpoint_query"'), expect.stringContaining("1 of 2 plans")]);
});

test.each([
  ["p.yaml", "steps:\n- required_capabilites: [a]", 'p.yaml:2: steps[0]: unknown key "required_capabilites". Did you'],
  ["p.yaml", "steps:\n- capabilities: [a]", 'Did you mean "required_capabilities"?'],
  ["p.yaml", "steps:\n- { is_thought: true }", "p.yaml: this has no steps to route."],
  ["p.yaml", "steps:\n- run: make", "p.yaml:2: steps[0]: this is no step"],
  ["p.yaml", "agents: [{ id: a }]", 'p.yaml:1: this is no plan: it has no "steps".'],
  ["p.jsonl", '{"steps":[{}]}\n\n{"steps":[{"max_energy":-1}]}', "p.jsonl:3: steps[0].max_energy: expected at least 0"],
  ["p.json", { steps: Array(10_001).fill({}) }, "10,001 steps are past the limit of 10,000."],
])("refusal %#: %s", (name, content, message) => {
  expect(refusal(() => load(name, content))).toContain(message);
});
