import { expect, test } from "vitest";
import { contractFrom } from "../../inputs/contract.js";

test("every key is optional, and the first choice is the default", () => {
  expect(contractFrom({ handoffs: {} }).handoffs).toEqual({
    topology: "graph",
    control: "transfer",
    parallel: "one",
    max_turns: false,
    disabled: false,
  });
});

test.each([
  [{ timeline: {} }, "does not combine with `timeline`"],
  [{ extends: "basic,pins" }, "does not combine with `extends: basic,pins`"],
  [{ extends: "pool" }, "does not combine with `extends: pool`"],
  [{ prefer: ["1"] }, "does not combine with `prefer`"],
  [{ fields: { step: { size: [1] } } }, "does not combine with `fields.step`"],
  [{ rules: [{ id: "r", require: "agent.warm" }] }, "warm"],
  [{ rules: [{ id: "r", require: 'step.query == ""' }] }, "query"],
  [{ rules: [{ id: "run-ends", require: "true" }] }, "built-in invariant"],
])("%j is refused", (more, message) => {
  expect(() => contractFrom({ handoffs: {}, ...more })).toThrow(message);
});

test("only hand-offs have a path", () => {
  const rules = [{ id: "r", require: "size(step.path) < 3" }];
  expect(contractFrom({ handoffs: {}, rules, skip: ["valid-requests"] }).rules).toEqual(rules);
  expect(() => contractFrom({ rules })).toThrow("path");
});
