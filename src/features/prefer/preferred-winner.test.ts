import { expect, test } from "vitest";
import { agent, oneStep, verdictOf } from "../../../test/support/judging.js";
import { timelineVerdictOf } from "../../../test/support/timelines.js";

const contract = {
  extends: "soft-pins",
  fields: { agent: { weight: [1, 2] } },
  prefer: ["-agent.load", "1 / agent.weight"],
};
const verdict = verdictOf("preferred-winner", contract);
const fleet = (...weights) => weights.map((weight, at) => agent(`${"abc"[at]}: x`, { attributes: { weight } }));

test("the higher number wins", () => {
  expect(verdict(oneStep(fleet(1, 2), "x"), { agent: "a" })).toBe("holds");
  expect(verdict(oneStep(fleet(1, 2), "x"), { agent: "b" })).toBe("wrong-winner");
});

test("a later preference only breaks ties, and earlier steps are load", () => {
  const once = oneStep(fleet(1, 2), "x");
  const twice = { ...once, steps: [once.steps[0], { ...once.steps[0], id: "s2" }] };
  expect(verdict(twice, [{ agent: "a" }, { agent: "b" }])).toBe("holds");
  expect(verdict(twice, [{ agent: "a" }, { agent: "a" }])).toBe("wrong-winner");
});

test.each([
  [1, 1 + 1e-10],
  [0, 0],
])("weights of %d and %d tie, so nothing is tested", (...weights) => {
  expect(verdict(oneStep(fleet(...weights), "x"), { agent: "b" })).toBe("not-judged");
});

test("a pinned step is not judged", () => {
  expect(verdict(oneStep(fleet(1, 2), "x", { preferred_agent: "b" }), { agent: "b" })).toBe("not-judged");
});

test.each([
  [2, [1, 2, 3], ["holds", "holds", "wrong-winner"]],
  [2, [1, 2, 2], ["not-judged", "not-judged", "not-judged"]],
  [3, [1, 2, 3], ["holds", "wrong-winner", "wrong-winner"]],
  [5, [1, 1, 2], ["holds", "holds", "wrong-winner"]],
])("the best of %d drawn from weights of %j", (prefer_among, weights, expected) => {
  const drawn = verdictOf("preferred-winner", { ...contract, prefer_among });
  expect([..."abc"].map((id) => drawn(oneStep(fleet(...weights), "x"), { agent: id }))).toEqual(expected);
});

test("the worst able agent may win a draw against a full one", () => {
  const drawn = timelineVerdictOf("preferred-winner", { slots: true });
  const [a, b, c] = fleet(1, 2, 1);
  const under = (agents) => drawn(["submit s1 > b"], { contract: { ...contract, prefer_among: 2 }, agents });
  expect([under([a, b]), under([a, b, { ...c, slots: 0 }])]).toEqual(["wrong-winner at 0", "not-judged"]);
});

test("similarity may filter an untagged step by the router's own threshold, and no tagged one", () => {
  const asking = (tags) => {
    const scenario = oneStep(fleet(1, 2), "x");
    return { ...scenario, steps: [{ ...scenario.steps[0], required_capabilities: tags, similarity: { b: 1 } }] };
  };
  expect([[], ["x"]].map((tags) => verdict(asking(tags), { agent: "b" }))).toEqual(["not-judged", "wrong-winner"]);
});
