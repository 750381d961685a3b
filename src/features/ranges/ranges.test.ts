import { expect, test } from "vitest";
import { check } from "../../engine/check.js";
import { randomScenarios } from "../../generate/scenario.js";
import { contractFrom } from "../../inputs/contract.js";
import { valueReader } from "../../inputs/declared/value.js";
import { choicesFor } from "../fields/choices.js";
import { suiteOf } from "../index.js";

const withCost = (cost, require = "agent.cost < 7") =>
  contractFrom({ fields: { agent: { cost } }, rules: [{ id: "cheap", require }] });

function drawn(contract) {
  const at = randomScenarios(suiteOf(contract), 1);
  const agents = Array.from({ length: 150 }, (_, index) => at(index).agents).flat();
  return [...new Set(agents.map(({ attributes }) => attributes.cost))].sort((a, b) => a - b);
}

test.each([
  [{ min: 0, max: 10 }, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [{ min: -0.3, max: 0.3, step: 0.1 }, [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]],
  [{ min: 1, max: 12, step: 5 }, [1, 6, 11]],
  [{ min: 7, max: 7 }, [7]],
])("%j gives each of its values, and no other", (range, values) => {
  expect(drawn(withCost(range))).toEqual(values);
});

test.each([
  [{ min: 0, max: 1e6 }, "agent.cost < 777", [776, 777, 778]],
  [{ min: 0, max: 1e6 }, "agent.cost * 3 + 1 <= 1000", [333, 334]],
  [{ min: 5, max: 5000, step: 10 }, "agent.cost < 777", [775, 785]],
  [{ min: 1, max: 9, step: 0.001 }, "agent.cost < 2.5", [2.499, 2.5, 2.501]],
])("in %j, the edge of %s is aimed at", (range, require, edge) => {
  expect(choicesFor(withCost(range, require)).agent.cost).toEqual(expect.arrayContaining(edge));
});

test("a failing value is shrunk to the lowest that fails", async () => {
  const contract = withCost({ min: 0, max: 1e6 }, "agent.cost * agent.cost < 500000");
  const { defects } = await check({ spec: { target: "fault:first-rule-dropped" }, contract, runs: 20 });
  expect(defects[0].scenario.agents[0].attributes).toEqual({ cost: 708 });
});

test("a file's value is read as a number, even outside the range", () => {
  expect(["11", "2.5"].map(valueReader(withCost({ min: 0, max: 10 }).fields.agent.cost))).toEqual([11, 2.5]);
});

test.each([
  [{ min: 5, max: 1 }, "more than `max`"],
  [{ min: 0, max: 0.5 }, "`step: 0.01`"],
  [{ min: 0, max: 1, step: 2 }, "`step` is more than"],
  [{ min: 0, max: 1, step: 0 }, "step"],
  [{ min: 0, max: 1e18 }, "15 digits"],
  [{ min: 0 }, "max"],
  [{ min: 0, max: 3, stpe: 1 }, "stpe"],
])("%j is refused", (range, cause) => {
  expect(() => withCost(range)).toThrow(cause);
});

test("an expression knows that the field is a number", () => {
  expect(() => withCost({ min: 0, max: 10 }, 'agent.cost.startsWith("a")')).toThrow("number");
});
