import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const loop = { agents: fleet("a > b", "b > a"), max_turns: 2, moves: [{ type: "loop" }] };

test("max_turns allows that many hand-offs, and no more", () => {
  expect(judged(loop, { ran: ["a", "b", "a"] }, { max_turns: true }).failed).toEqual([]);
  expect(judged(loop, { ran: ["a", "b", "a", "b"] }, { max_turns: true }).failed).toEqual([
    "run-ends.too-many-handoffs",
  ]);
});

test("a framework that promises no limit is held to none", () => {
  expect(judged(loop, { ran: ["a", "b", "a", "b"] }).failed).toEqual([]);
});

test("a return to the caller is not counted", () => {
  const star = { ...loop, agents: fleet("a > b") };
  expect(judged(star, { ran: ["a", "b", "a", "b", "a"] }, { max_turns: true, control: "return" }).failed).toEqual([]);
});

test("a hang fails, even before any call", () => {
  for (const ran of [[], ["a", "b"]])
    expect(judged({ ...loop, moves: [pick("b")] }, { ran, hung: true }).failed).toEqual(["run-ends.timeout"]);
});

test("a caller that runs after it was picked may have been returned to", () => {
  const keys = { max_turns: true, control: "return" };
  expect(judged({ ...loop, max_turns: 1 }, { ran: ["a", "b", "a"] }, keys).failed).toEqual([]);
  expect(judged({ ...loop, max_turns: 1 }, { ran: ["a", "b", "a", "b"] }, keys).failed).toHaveLength(1);
});
