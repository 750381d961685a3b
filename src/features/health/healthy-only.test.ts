import { describe, expect, test } from "vitest";
import { timelineVerdictOf } from "../../../test/support/timelines.js";

/** Whether a, after these events, is able, unable or in doubt: found by giving it a step, and by refusing that. */
const standing =
  (timeline) =>
  (...lines) => {
    const verdict = timelineVerdictOf("healthy-only", timeline);
    const [given, refused] = ["a", "-"].map((answer) => verdict([...lines, `submit s99 > ${answer}`]));
    if (given.endsWith(` at ${lines.length}`)) return refused === "holds" ? "unable" : refused;
    if (refused.endsWith(` at ${lines.length}`)) return "able";
    return refused.includes(" at ") ? refused : "doubt";
  };

describe("a heartbeat", () => {
  const timeline = { heartbeat: { ttl_ms: 100, grace_ms: 10 } };
  const after = standing(timeline);

  test("lasts its ttl, and is in doubt for the grace", () => {
    expect([99, 100, 110, 111].map((ms) => after(`wait ${ms}`))).toEqual(["able", "doubt", "doubt", "unable"]);
    expect(after("wait 500", "heartbeat a", "wait 99")).toBe("able");
    expect(after("wait 500", "leave a", "join a")).toBe("able");
  });

  test("may be renewed by an update or a result, but not by a cancel or a late finish", () => {
    const then = (line) => after("submit s1 > a", "submit s2 > a", "finish s2", "wait 500", line);
    expect(["update a", "finish s1", "fail s1", "cancel s1", "finish s2"].map(then)).toEqual([
      "doubt",
      "doubt",
      "doubt",
      "unable",
      "unable",
    ]);
  });

  test("bars a decision during a wait only if it had run out at the start", () => {
    const verdict = timelineVerdictOf("healthy-only", { ...timeline, queue: "any", patience_ms: 1000 });
    expect(verdict(["submit s1", "wait 500 > s1:a"])).toBe("not-judged");
    expect(verdict(["submit s1", "wait 111", "wait 1 > s1:a"])).toBe("silent-agent at 2");
  });
});

describe("a breaker", () => {
  const breaker = { failures: 2, cooldown_ms: 100, grace_ms: 10 };
  const after = standing({ breaker });
  const ends = (type, ...steps) => steps.flatMap((n) => [`submit s${n} > a`, `${type} s${n}`]);
  const opened = ends("fail", 1, 2);

  test("opens on failures in a row, for its cooldown", () => {
    expect(after(...ends("fail", 1), ...ends("finish", 2), ...ends("fail", 3))).toBe("able");
    expect(after(...ends("fail", 1), ...ends("cancel", 2), ...ends("fail", 3))).toBe("unable");
    expect([99, 100, 110, 111].map((ms) => after(...opened, `wait ${ms}`))).toEqual([
      "unable",
      "doubt",
      "doubt",
      "able",
    ]);
  });

  test("closes when its trial step succeeds in time", () => {
    const trial = [...opened, "wait 111", "submit s3 > a"];
    expect(after(...trial)).toBe("doubt");
    expect(after(...trial, "cancel s3")).toBe("able");
    expect(after(...trial, "finish s3", ...ends("fail", 4))).toBe("able");
    expect(after(...trial, "wait 100", "finish s3")).toBe("doubt");
  });

  test("surely opens again only on new failures, from the first of them", () => {
    const again = [...opened, "wait 111", ...ends("fail", 3)];
    expect(after(...again)).toBe("doubt");
    expect(after(...again, "wait 50", ...ends("fail", 4), "wait 49")).toBe("unable");
    expect(after(...again, "wait 50", ...ends("fail", 4), "wait 50")).toBe("doubt");
    expect(after("submit s3 > a", "submit s4 > a", ...opened, "wait 111", "fail s3", "fail s4")).toBe("doubt");
  });

  test("is in doubt after a success while open, an update or a rejoin", () => {
    expect(after("submit s3 > a", ...opened, "finish s3")).toBe("doubt");
    expect(after(...opened, "update a")).toBe("doubt");
    expect(after(...ends("fail", 1), "leave a", "join a", ...ends("fail", 2))).toBe("doubt");
    expect(after("update a", ...opened)).toBe("unable");
  });

  test("that counts a window is surely open only on its first results", () => {
    const windowed = standing({ breaker: { ...breaker, counts: "window" } });
    expect(windowed(...ends("fail", 1))).toBe("doubt");
    expect(windowed(...opened)).toBe("unable");
    expect(windowed(...ends("finish", 3), ...opened)).toBe("doubt");
    expect(windowed(...ends("fail", 1), "wait 1", ...ends("fail", 2))).toBe("doubt");
    expect(windowed(...opened, "wait 111", ...ends("finish", 3))).toBe("able");
  });

  test("that counts a window is open after a hundred failures at once, an hour after its last success", () => {
    const windowed = standing({ breaker: { ...breaker, counts: "window" } });
    const failures = (count, from = 100) => Array.from({ length: count }, (_, at) => ends("fail", from + at)).flat();
    const recovered = [...opened, "wait 111", ...ends("finish", 3)];
    expect(windowed(...recovered, "wait 3600001", ...failures(100))).toBe("unable");
    expect(windowed(...recovered, "wait 3600001", ...failures(99))).toBe("doubt");
    expect(windowed(...recovered, "wait 3600000", ...failures(100))).toBe("doubt");
    expect(windowed(...recovered, "wait 3600001", ...failures(50), "wait 1", ...failures(50, 200))).toBe("doubt");
    expect(windowed(...recovered, "wait 3600001", ...failures(50), "update a", ...failures(50, 200))).toBe("doubt");
  });
});
