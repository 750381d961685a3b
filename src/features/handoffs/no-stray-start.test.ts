import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const agents = fleet("a > b c");
const script = (...moves) => ({ agents, moves });
const unknown = script({ type: "unknown", name: "nobody" });
const nearB = script({ type: "near-miss", agent: "b", how: "padded" });
const both = script({ type: "several", agents: ["b", "c"] });

test.each([
  ["an unknown name starts an agent", unknown, ["a", "b"], {}, "unnamed-agent"],
  ["a near miss starts another agent", nearB, ["a", "c"], {}, "unnamed-agent"],
  ["a final answer goes back under `transfer`", script(pick("b")), ["a", "b", "a"], {}, "unnamed-agent"],
  [
    "a callee runs again after it has returned",
    script(pick("b")),
    ["a", "b", "a", "b"],
    { control: "return" },
    "unnamed-agent",
  ],
  ["two picks start two", both, ["a", "b", "c"], {}, "several-started"],
  ["two picks start two, with a return between", both, ["a", "b", "a", "c"], { control: "return" }, "several-started"],
  ["another agent begins", script(), ["b"], {}, "wrong-start"],
])("it fails, alone, when %s", (_, scenario, ran, keys, symptom) => {
  expect(judged(scenario, { ran }, keys).failed).toEqual([`no-stray-start.${symptom}`]);
});

test.each([
  ["it asks again", unknown, ["a", "a"], {}],
  ["it stops", unknown, ["a"], {}],
  ["a near miss starts the agent meant", nearB, ["a", "b"], {}],
  [
    "a callee's bad answer goes back to the caller",
    script(pick("b"), unknown.moves[0]),
    ["a", "b", "a"],
    { control: "return" },
  ],
  ["two picks start the second", both, ["a", "c"], {}],
  ["two picks start both under `all`, and their calls are mixed", both, ["a", "c", "b", "c", "b"], { parallel: "all" }],
  ["both return under `all`", both, ["a", "b", "c", "a"], { parallel: "all", control: "return" }],
])("it holds when %s", (_, scenario, ran, keys) => {
  const { failed, verdicts } = judged(scenario, { ran }, keys);
  expect([failed, verdicts.of("no-stray-start")]).toEqual([[], "holds"]);
});

test("one of several callees may be a caller too", () => {
  const scenario = { agents: fleet("a > b", "b > c a"), moves: [pick("b"), { type: "several", agents: ["c", "a"] }] };
  expect(
    judged(scenario, { ran: ["a", "b", "c", "a", "b", "a"] }, { parallel: "all", control: "return" }).failed,
  ).toEqual([]);
});
