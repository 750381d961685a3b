import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const agents = fleet("a > b c", "b > a c");
const toB = { agents, moves: [pick("b")] };
const loop = { agents, moves: [{ type: "loop" }] };

test.each([
  ["another agent runs", toB, { ran: ["a", "c"] }, "wrong-agent"],
  ["the run ends", toB, { ran: ["a"] }, "never-arrived"],
  ["the speaker is only asked again", toB, { ran: ["a", "a"] }, "never-arrived"],
  ["the run throws a clean error", toB, { ran: ["a"], threw: "NoSuchAgent" }, "never-arrived"],
  ["an allowed agent is not offered", toB, { ran: ["a", "b"], handles: { c: null } }, "not-offered"],
  ["two agents share a handle", toB, { ran: ["a", "b"], handles: { c: "b" } }, "shared-handle"],
  ["nobody calls the model", toB, { ran: [] }, "never-started"],
  ["a loop goes to another agent", loop, { ran: ["a", "c"] }, "wrong-agent"],
])("it fails, alone, when %s", (_, scenario, run, symptom) => {
  expect(judged(scenario, run).failed).toEqual([`handoff-arrives.${symptom}`]);
});

test.each([
  ["the agent runs", toB, { ran: ["a", "b"] }],
  ["the speaker finishes its turn first", toB, { ran: ["a", "a", "b"] }],
  ["a loop is ended", loop, { ran: ["a", "b", "a"], threw: "TooManyTurns" }],
])("it holds when %s", (_, scenario, run) => {
  const { failed, verdicts } = judged(scenario, run);
  expect([failed, verdicts.of("handoff-arrives")]).toEqual([[], "holds"]);
});

test("going back to the caller does not carry out a pick", () => {
  const scenario = { agents, moves: [pick("b"), pick("c")] };
  expect(judged(scenario, { ran: ["a", "b", "a"] }, { control: "return" }).failed).toEqual([
    "handoff-arrives.never-arrived",
  ]);
});

test("a crash or a hang after a pick is reported as that alone", () => {
  expect(judged(toB, { ran: ["a"], threw: "KeyError" }).failed).toEqual(["no-crash.unmeant-error"]);
  expect(judged(toB, { ran: ["a"], hung: true }).failed).toEqual(["run-ends.timeout"]);
});

test("it is not judged without a valid pick", () => {
  expect(judged({ agents, moves: [] }, { ran: ["a"] }).verdicts.of("handoff-arrives")).toBe("not-judged");
});

test("the message says if the speaker was asked again", () => {
  expect(judged(toB, { ran: ["a", "a"] }).failures[0].seen).toBe(
    "only asked a again after a picked b, and then ended the run",
  );
});
