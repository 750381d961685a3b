import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";
import { randomScenarios } from "../../generate/scenario.js";
import { parseContract, suiteOf } from "../index.js";

const under = (id, attempts, more = {}) =>
  timelineVerdictOf(id, { queue: "any", on_leave: "requeue", on_fail: "retry", attempts, ...more });
const two = { agents: ["a", "b"] };

test("`max` counts failures, and the step may be refused once after the last", () => {
  const verdict = under("attempts-capped", { max: 2 });
  const twice = ["submit s1 > a", "fail s1 > s1:a"];
  expect(verdict(twice)).toBe("not-judged");
  expect(verdict([...twice, "fail s1"])).toBe("holds");
  expect(verdict([...twice, "fail s1", "wait 5 > s1:-"])).toBe("holds");
  expect(verdict([...twice, "fail s1 > s1:- s1:-"])).toBe("given-once.not-waiting.any at 2");
  expect(verdict([...twice, "fail s1", "wait 5 > s1:a"])).toBe("retried-too-often at 3");
});

test("a requeue may or may not use up an attempt", () => {
  const verdict = under("no-idle-wait", { max: 2, owed: true });
  const cast = { agents: ["a", "b", "c"] };
  const once = ["submit s1 > a", "leave a > s1:b"];
  expect(verdict(["submit s1 > a", "leave a"], cast)).toBe("left-waiting at 1");
  for (const last of ["leave b", "leave b > s1:-", "leave b > s1:c", "fail s1", "fail s1 > s1:c"])
    expect(verdict([...once, last], cast)).toBe("holds");
});

test("an owed retry goes to an agent that has not failed it, and need not wait for one that has", () => {
  const verdict = under("no-idle-wait", { owed: true }, { slots: true });
  expect(verdict(["submit s1 > a", "fail s1"], two)).toBe("left-waiting at 1");
  expect(verdict(["submit s1 > a", "fail s1"])).toBe("holds");
  expect(verdict(["submit s1 > a", "fail s1 > s1:-"])).toBe("holds");
  expect(verdict(["submit s1 > a", "fail s1 > s1:b", "leave b"], two)).toBe("holds");
  expect(verdict(["submit s2 > b", "submit s1 > a", "fail s1 > s1:-"], { agents: ["a", slotted("b", 1)] })).toBe(
    "no-false-refusal.step-refused.any at 2",
  );
  expect(under("no-idle-wait", {})(["submit s1 > a", "fail s1"], two)).toBe("holds");
});

test("with no queue, an owed retry is given at once or not at all", () => {
  const verdict = under("no-false-refusal", { owed: true }, { queue: "none", on_leave: "drop" });
  expect(verdict(["submit s1 > a", "fail s1 > s1:b", "fail s1"], two)).toBe("holds");
  expect(verdict(["submit s1 > a", "fail s1"], two)).toBe("step-refused at 1");
});

test("a final failure ends the step, and leaves the breaker recovering", () => {
  const verdict = under("attempts-capped", { final: true }, { breaker: { failures: 1 } });
  expect(verdict(["submit s1 > a", "fail s1 final > s1:b"], two)).toBe("retried-final at 1");
  for (const next of ["submit s2", "submit s2 > a"])
    expect(verdict(["submit s1 > a", "fail s1 final", next])).toBe("holds");
  expect(under("attempts-capped", { max: 3 })(["submit s1 > a", "fail s1 final > s1:a"])).toBe("not-judged");
});

test("time passes if a retry may come after a backoff", () => {
  const events = (attempts) => parseContract({ timeline: { on_fail: "retry", attempts } }).timeline.events;
  expect(events({ max: 3 })).toContain("wait");
  expect(events({ max: 3, owed: true })).not.toContain("wait");
});

test("after some failures, agents are heard from all through a backoff of minutes", () => {
  const timeline = { queue: "any", heartbeat: { ttl_ms: 30_000 }, on_fail: "retry", attempts: { max: 2 } };
  const at = randomScenarios(suiteOf(parseContract({ timeline })), 1);
  const backsOff = ({ events }) => {
    const letters = events.map(({ type, ms }) =>
      type === "wait" ? (ms > 20_000 && ms < 30_000 ? "w" : "-") : type[0],
    );
    return /f(h*w){10}/.test(letters.join(""));
  };
  expect(Array.from({ length: 200 }, (_, index) => at(index)).filter(backsOff).length).toBeGreaterThan(4);
});
