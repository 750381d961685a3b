import { expect, test } from "vitest";
import { agent, first, liveVerdictOf, oneStep, rated, verdictOf } from "../../../test/support/judging.js";

const verdict = verdictOf("single-agent-coverage", "basic");
const live = liveVerdictOf("single-agent-coverage", "basic");

const split = oneStep(["a: x", "b: y"], "x y");

test("a step that only the fleet covers must be refused", () => {
  expect(verdict(split, { agent: null })).toBe("holds");
  expect(verdict(split, { agent: "a" })).toBe("ineligible-winner");
  expect(verdict(split, { agent: null, tier: "exact" })).toBe("false-coverage");
});

test("an unroutable agent breaks it only if it also lacks a tag", () => {
  const off = (text) => agent(text, { routable: false });
  const scenario = oneStep([off("a: x y"), off("b: x"), "c: x y"], "x y");
  expect(verdict(scenario, { agent: "a" })).toBe("not-judged");
  expect(verdict(scenario, { agent: "b" })).toBe("fails");
});

test("a step that only the fleet covers goes to a generalist, if the contract has them", () => {
  const scenario = oneStep(["a: x", "b: y", "g: general_purpose"], "x y");
  expect(verdict(scenario, { agent: "g" }, "generalists")).toBe("holds");
  expect(verdict(scenario, { agent: null }, "generalists")).toBe("step-refused");
  expect(verdict(scenario, { agent: null })).toBe("not-judged");
});

test("`eligible` must be true, in any order", () => {
  const scenario = oneStep(["a: x", "b: x", "c: y"], "x");
  expect(verdict(scenario, { agent: "a", eligible: ["b", "a"] })).toBe("holds");
  expect(verdict(scenario, { agent: "a", eligible: ["a"] })).toBe("eligible-left-out");
  expect(verdict(scenario, { agent: "a", eligible: ["a", "b", "c"] })).toBe("ineligible-listed");
});

test("a router that takes any tag for all is not excused by a track record that merely picked the winner", async () => {
  const scenario = oneStep(["a: x y", agent("b: x", rated(1))], "x y");
  const anyTag = (step, { agents }) =>
    first(
      agents
        .filter((one) => one.capabilities.some((tag) => step.required_capabilities.includes(tag)))
        .sort((p, q) => !p.profile - !q.profile),
    );
  expect(await live(scenario, anyTag)).toBe("ineligible-winner");
});
