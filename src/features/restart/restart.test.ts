import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";
import { randomScenarios } from "../../generate/scenario.js";
import { parseContract, suiteOf } from "../index.js";

const verdict = (timeline, lines, cast) => timelineVerdictOf("healthy-only", timeline)(lines, cast);

/** How `a` stands after these lines, found by giving it one more step and by refusing that step. */
function standing(timeline, lines) {
  const [given, refused] = ["a", "-"].map((id) => verdict(timeline, [...lines, `submit s9 > ${id}`]));
  if (/ at \d+$/.test(given)) return "unable";
  return refused.startsWith("no-false-refusal") ? "able" : "in doubt";
}

test("running and waiting steps are as before, and in the same order", () => {
  const after = (...lines) =>
    verdict({ slots: true, queue: "fifo" }, ["submit s1 > a", "submit s2", "submit s3", ...lines], {
      agents: [slotted("a", 1)],
    });
  expect(after("restart", "finish s1 > s2:a")).toBe("not-judged");
  expect(after("restart > s2:a")).toMatch(/^within-slots/);
  expect(after("restart > s1:a")).toMatch(/^given-once/);
  expect(after("restart", "finish s1")).toMatch(/^no-idle-wait/);
  expect(after("restart", "finish s1 > s3:a")).toMatch(/^first-come/);
});

test.each([
  [["restart"], "in doubt"],
  [["restart", "update a"], "in doubt"],
  [["restart", "heartbeat a"], "able"],
  [["wait 101", "restart", "wait 100"], "in doubt"],
  [["restart", "wait 101"], "unable"],
])("under a heartbeat, after %j an agent is %s", (lines, expected) => {
  expect(standing({ heartbeat: { ttl_ms: 100 } }, lines)).toBe(expected);
});

const OPENED = ["submit s1 > a", "fail s1"];

test.each([
  [["restart"], "able"],
  [[...OPENED, "restart"], "in doubt"],
  [[...OPENED, "wait 90", "restart", "wait 100"], "in doubt"],
  [[...OPENED, "wait 90", "restart", "wait 101"], "able"],
  [[...OPENED, "wait 200", "leave a", "restart", "join a"], "in doubt"],
])("under a breaker, after %j an agent is %s", (lines, expected) => {
  expect(standing({ breaker: { failures: 1, cooldown_ms: 100 } }, lines)).toBe(expected);
});

test("a session may be forgotten, and is kept again from its next step", () => {
  const moved = (...lines) =>
    verdict({ sessions: "sticky" }, ["submit s1 > a", ...lines], {
      agents: ["a", "b", "c"],
      steps: { all: { session: "u" } },
    });
  expect(moved("restart", "submit s2 > b")).toBe("not-judged");
  expect(moved("restart", "submit s2 > b", "submit s3 > c")).toMatch(/^sticky-session/);
});

test("in some timelines nothing but time passes after a restart, for longer than a heartbeat lasts", () => {
  const timeline = { events: ["restart"], queue: "fifo", patience_ms: 10, heartbeat: { ttl_ms: 100 } };
  const at = randomScenarios(suiteOf(parseContract({ timeline })), 1);
  const isLeftAlone = ({ events }) =>
    events.some(({ type }, index) => type === "restart" && events[index + 1]?.ms === 111);
  expect(Array.from({ length: 200 }, (_, index) => at(index)).filter(isLeftAlone).length).toBeGreaterThan(10);
});
