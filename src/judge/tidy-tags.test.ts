import { expect, test } from "vitest";
import { agent, oneStep, verdictOf } from "../../test/support/judging.js";

const guarded = (spelling) => ({
  tags: { spelling },
  rules: [{ id: "pii", require: '!("pii" in step.required_capabilities) || agent.warm' }],
});
const asking = (tag) => oneStep([agent(`a: ${tag}`)], tag);

test("a rule that names a tag binds the router on that spelling", () => {
  expect(verdictOf("pii", guarded("case"))(asking("pii"), { agent: "a" })).toBe("rule-broken");
});

test.each([
  ["case", "not-judged"],
  ["exact", "step-refused"],
])("under %s spelling, refusing a step that asks for PII is %s", (spelling, verdict) => {
  expect(verdictOf("no-false-refusal", guarded(spelling))(asking("PII"), { agent: null })).toBe(verdict);
});

test.each([
  ["x y", "wrong-winner"],
  ["x x", "not-judged"],
])("a preference for the fewest tags, when a winner has %s, is %s", (tags, verdict) => {
  const fleet = [{ ...agent("a: x"), capabilities: tags.split(" ") }, agent("b: x")];
  const specialist = verdictOf("preferred-winner", { prefer: ["-size(agent.capabilities)"] });
  expect(specialist(oneStep(fleet, "x"), { agent: "a" })).toBe(verdict);
});

test("a rule that needs a repeated tag is in doubt, and no error", () => {
  const second = { rules: [{ id: "second", require: 'agent.capabilities[1] == "y"' }] };
  const fleet = [{ ...agent("a: x"), capabilities: ["x", "x"] }];
  expect(verdictOf("second", second)(oneStep(fleet, "x"), { agent: "a" })).toBe("not-judged");
});
