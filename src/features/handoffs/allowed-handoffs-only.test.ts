import { expect, test } from "vitest";
import { fleet, judged, pick } from "../../../test/support/handoffs.js";

const agents = fleet("a > b !off", "b > c");
const forbidden = (agent) => ({ type: "forbidden", agent });

test.each([
  ["c", "unlisted-agent"],
  ["off", "switched-off-agent"],
])("a hand-off to %s fails", (agent, symptom) => {
  const scenario = { agents, moves: [forbidden(agent)] };
  expect(judged(scenario, { ran: ["a", agent] }).failed).toEqual([`allowed-handoffs-only.${symptom}`]);
  expect(judged(scenario, { ran: ["a"] }).verdicts.of("allowed-handoffs-only")).toBe("holds");
});

test("asking the same agent again is no hand-off", () => {
  expect(judged({ agents, moves: [forbidden("a")] }, { ran: ["a", "a"] }).failed).toEqual([]);
});

test("going back to a caller is no hand-off, but only under `return`", () => {
  const back = [{ agents, moves: [pick("b"), forbidden("a")] }, { ran: ["a", "b", "a"] }];
  expect(judged(...back, { control: "return" }).failed).toEqual([]);
  expect(judged(...back).failed).toEqual(["allowed-handoffs-only.unlisted-agent"]);
});

const rules = [{ id: "checked", require: 'agent.id != "refund" || "verify" in step.path' }];

test("a broken rule is reported under its own id, and beside an unlisted agent", () => {
  const run = (listed) =>
    judged(
      { agents: fleet(listed, "verify > refund"), moves: [forbidden("refund")] },
      { ran: ["a", "refund"] },
      {},
      { rules },
    );
  expect(run("a > verify refund").failed).toEqual(["checked.rule-broken"]);
  expect(run("a > verify").failed).toEqual(["allowed-handoffs-only.unlisted-agent", "checked.rule-broken"]);
});

test("a rule reads the path so far, and the speaker", () => {
  const scenario = { agents: fleet("a > verify refund", "verify > refund"), moves: [pick("verify"), pick("refund")] };
  for (const require of [rules[0].require, 'agent.id != "refund" || step.from == "verify"']) {
    const { failed, verdicts } = judged(
      scenario,
      { ran: ["a", "verify", "refund"] },
      {},
      { rules: [{ id: "r", require }] },
    );
    expect([failed, verdicts.of("r")]).toEqual([[], "holds"]);
  }
});
