import { expect, test } from "vitest";
import { fileOf, refusal } from "../../../test/support/files.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { firstFlaw } from "../../scenario/validity.js";
import { fieldsToRead } from "../declared/fields.js";
import { loadPlans } from "../plan.js";
import { loadScenario } from "../scenario.js";

const contract = parseContract({ extends: "pool", timeline: { dependencies: true } });
const planOf = (steps) => fileOf("plan.json", { subject: "s", steps: steps.map((step) => ({ query: "q", ...step })) });
const read = (steps, under = contract) => loadPlans([planOf(steps)], fieldsToRead(under)).value[0].steps;
const graphOf = (steps) => steps.map(({ id, after = [] }) => [id, ...after].join(" "));

test.each([
  ["places", [{}, { depends_on: [0] }, { depends_on: [0, 1, 1] }], ["s1", "s2 s1", "s3 s1 s2"]],
  [
    "ids",
    [
      { id: "b", depends_on: "a" },
      { id: "a", depends_on: null },
    ],
    ["a", "b a"],
  ],
  ["numbers that are ids", [{ id: 1 }, { id: 2 }, { id: 3, depends_on: [1] }], ["1", "2", "3 1"]],
  ["a thought", [{}, {}, { is_thought: true, depends_on: [0, 1] }, { depends_on: [2] }], ["s1", "s2", "s4 s1 s2"]],
])("reads a graph with %s", (_, steps, graph) => {
  expect(graphOf(read(steps))).toEqual(graph);
  expect(graphOf(loadScenario(planOf(steps), {}, fieldsToRead(contract)).value.scenario.steps)).toEqual(graph);
});

test.each([
  [[{ depends_on: ["x"] }], '"s1" depends on "x", and the plan has no such step.'],
  [[{}, { depends_on: [2] }], "Its steps are counted from 0 to 1."],
  [[{ depends_on: [0] }], '"s1" depends on itself'],
  [[{ depends_on: [1] }, { depends_on: [0] }], '"s1" depends on "s2", which depends on "s1", so it could never start.'],
  [[{ depends_on: [{ id: "a" }] }], "expected a step's id"],
])("refuses %j, but only under `dependencies`", (steps, message) => {
  expect(refusal(() => read(steps))).toContain(message);
  expect(read(steps, parseContract("pool")).filter((step) => "after" in step)).toEqual([]);
});

test("every timeline round a plan is valid, and starts with its graph", () => {
  const steps = read([{ depends_on: [1, 2] }, { depends_on: [3] }, { depends_on: [3] }, {}]);
  const at = randomScenarios(suiteOf(contract), 1, { plans: [steps] });
  for (let index = 0; index < 60; index++) {
    expect([firstFlaw(at(index)), graphOf(at(index).steps.slice(0, 4))]).toEqual([
      undefined,
      ["s4", "s2 s4", "s3 s4", "s1 s2 s3"],
    ]);
  }
});
