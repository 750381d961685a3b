import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const scenario = { agents: fleet("a > b c"), moves: [pick("b")] };

test("a request that the API would turn down fails, and the script is judged all the same", () => {
  const handles = { c: "to c" };
  expect(judged(scenario, { ran: ["a", "b"], handles }).failed).toEqual(["valid-requests.tool-name"]);
  expect(judged(scenario, { ran: ["a"], handles }).failed).toEqual([
    "handoff-arrives.never-arrived",
    "valid-requests.tool-name",
  ]);
  expect(judged(scenario, { ran: ["a", "b"] }).verdicts.of("valid-requests")).toBe("holds");
});
