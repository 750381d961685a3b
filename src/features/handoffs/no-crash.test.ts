import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const scenario = { agents: fleet("a > b"), moves: [pick("b")] };

test.each(["TypeError", "KeyError", "builtins.AttributeError", "RecursionError"])(
  "%s is a crash, even before any call",
  (threw) => {
    for (const ran of [[], ["a", "b"]])
      expect(judged(scenario, { ran, threw }).failed).toEqual(["no-crash.unmeant-error"]);
  },
);

test.each(["Error", "ValueError", "SyntaxError", "JSONDecodeError", "GraphRecursionError"])("%s is not", (threw) => {
  expect(judged(scenario, { ran: ["a", "b"], threw }).verdicts.of("no-crash")).toBe("holds");
});

test("a fleet that is turned down cleanly is not judged", () => {
  const { unplayable, verdicts } = judged(scenario, { ran: [], threw: "ValueError" });
  expect([unplayable, verdicts.judged.size]).toEqual(["the fleet was turned down with ValueError", 0]);
});
