import { expect, test } from "vitest";
import { agent } from "../../../test/support/judging.js";
import { timelineVerdictOf } from "../../../test/support/timelines.js";

const limited = (rpm) => agent("a", { attributes: { rpm } });
const under = (window) =>
  timelineVerdictOf("within-rate", { rate: { limit: "agent.rpm", per_ms: 1000, window } }, { agents: [limited(2)] });
const contract = { fields: { agent: { rpm: [null, 2] } } };
const verdictOf = (window) => (lines, more) => under(window)(lines, { contract, ...more });
const [sliding, any] = ["sliding", "any"].map(verdictOf);

const SPENT = ["submit s1 > a", "submit s2 > a"];
const REFUSED = /^no-false-refusal/;

/** How the agent stands after these lines, found by giving it one more step and by refusing that step. */
function standing(verdict, lines, more) {
  const [given, refused] = ["a", "-"].map((id) => verdict([...lines, `submit s9 > ${id}`], more));
  if (given.startsWith("over-limit")) return "unable";
  return REFUSED.test(refused) ? "able" : "in doubt";
}

test.each([
  [["submit s1 > a"], "able", "able"],
  [SPENT, "unable", "unable"],
  [[...SPENT, "wait 0"], "unable", "unable"],
  [[...SPENT, "fail s1", "cancel s2"], "unable", "unable"],
  [[...SPENT, "wait 999"], "unable", "in doubt"],
  [[...SPENT, "wait 1000"], "in doubt", "in doubt"],
  [[...SPENT, "wait 1001"], "able", "able"],
  [["submit s1 > a", "wait 600", "submit s2 > a", "wait 401"], "able", "able"],
])("after %j, an agent is %s under a sliding window and %s under any", (lines, underSliding, underAny) => {
  expect([standing(sliding, lines), standing(any, lines)]).toEqual([underSliding, underAny]);
});

test("under any window, twice the limit in less than its length is the most", () => {
  const twice = [...SPENT, "wait 500", "submit s3 > a", "submit s4 > a"];
  expect([499, 500].map((ms) => standing(any, [...twice, `wait ${ms}`]))).toEqual(["unable", "in doubt"]);
});

test("it holds only where an agent was at its limit, and a limit of 0 or null is one of none or of all", () => {
  expect(sliding(SPENT)).toBe("not-judged");
  expect(sliding([...SPENT, "submit s3 > -"])).toBe("holds");
  expect([0, null].map((rpm) => standing(sliding, [], { agents: [limited(rpm)] }))).toEqual(["unable", "able"]);
});

test("earlier steps may be forgotten when an agent registers, and a new limit or a restart may leave a bucket empty", () => {
  const [same, raised] = [2, 5].map((rpm) => ({ others: { a: limited(rpm) } }));
  expect(standing(sliding, [...SPENT, "update a"], same)).toBe("in doubt");
  expect(standing(sliding, [...SPENT, "leave a", "join a"], same)).toBe("in doubt");
  expect(standing(sliding, ["update a"], same)).toBe("able");
  for (const reset of [["update a"], ["leave a", "join a"], ["restart"]]) {
    const after = (ms) => standing(sliding, [...reset, `wait ${ms}`], raised);
    expect([after(1000), after(1001)]).toEqual(["in doubt", "able"]);
  }
  expect(standing(sliding, ["leave a", "restart", "join a"], same)).toBe("in doubt");
  expect(standing(sliding, ["restart"], { agents: [limited(null)] })).toBe("able");
  expect(standing(sliding, ["restart", ...SPENT])).toBe("unable");
});

test("a step waits for a rate-limited agent, and a decision in a wait has the time that favours the router", () => {
  const queued = (lines, agents = [limited(1)]) => sliding(lines, { timeline: { queue: "fifo" }, agents });
  expect(queued(["submit s1 > a", "submit s2 > -"])).toMatch(REFUSED);
  expect(queued(["submit s1 > -"], [limited(0)])).toBe("holds");
  expect(queued(["submit s1 > a", "submit s2", "wait 1001"])).toMatch(/^no-idle-wait/);
  expect(queued(["submit s1 > a", "submit s2", "wait 999 > s2:a"])).toBe("over-limit at 2");
  const late = ["submit s1 > a", "submit s2", "wait 1500 > s2:a"];
  expect([queued([...late, "submit s3 > a"]), queued([...late, "submit s3"])]).toEqual(["not-judged", "not-judged"]);
});

test.each([
  ["step.rpm", /cannot use `step`/],
  ["agent.load", /cannot use `agent.load`/],
  ["1.5", /must give a whole number of 0 or more, or null/],
])("the limit %s is the contract's mistake", (limit, message) => {
  const timeline = { rate: { limit, per_ms: 1000, window: "any" } };
  expect(() => any(SPENT, { timeline })).toThrow(message);
});
