import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";

const timeline = { slots: true, queue: "fifo", on_leave: "requeue", queue_timeout_ms: 100 };
const verdict = timelineVerdictOf("queue-timeout", timeline, { agents: [slotted("a", 1)] });
const queued = ["submit s1 > a", "submit s2"];

test("a step may be refused at its timeout, and must be after it", () => {
  expect(verdict([...queued, "wait 99 > s2:-"])).toBe("no-false-refusal.step-refused.any at 2");
  expect(verdict([...queued, "wait 100 > s2:-"])).toBe("not-judged");
  expect(verdict([...queued, "wait 100", "wait 1 > s2:-"])).toBe("holds");
  expect(verdict([...queued, "wait 100", "wait 1"])).toBe("waited-too-long at 3");
  expect(verdict([...queued, "wait 110"], { timeline: { patience_ms: 10 } })).toBe("not-judged");
  expect(verdict([...queued, "wait 111"], { timeline: { patience_ms: 10 } })).toBe("waited-too-long at 2");
});

test("a step that has waited that long is not owed, and may still be given", () => {
  for (const last of ["finish s1", "finish s1 > s2:a", "finish s1 > s2:-"])
    expect(verdict([...queued, "wait 100", last])).toBe("not-judged");
});

test("either clock will do for a step that waits again, and a restart may start it afresh", () => {
  const requeued = ["submit s1 > a", "wait 60", "leave a"];
  expect(verdict([...requeued, "wait 40", "join a > s1:-"])).toBe("not-judged");
  expect(verdict([...requeued, "wait 100"])).toBe("not-judged");
  expect(verdict([...requeued, "wait 101"])).toBe("waited-too-long at 3");
  const restarted = { timeline: { events: ["restart"] } };
  expect(verdict([...queued, "wait 60", "restart", "wait 100"], restarted)).toBe("not-judged");
  expect(verdict([...queued, "wait 60", "restart", "wait 101"], restarted)).toBe("waited-too-long at 4");
});

test("no refusal is demanded of a retry that backs off, or of a step that is held", () => {
  expect(verdict(["submit s1 > a", "fail s1", "wait 500"], { timeline: { on_fail: "retry" } })).toBe("not-judged");
  const held = { timeline: { dependencies: true }, steps: { s2: { after: ["s1"] } } };
  expect(verdict([...queued, "wait 500"], held)).toBe("not-judged");
  expect(verdict([...queued, "wait 500", "finish s1", "wait 101"], held)).toBe("waited-too-long at 4");
});
