import { expect, test } from "vitest";
import { slotted, timelineVerdictOf } from "../../../test/support/timelines.js";

const cast = { agents: ["a", "b", "c"], steps: { all: { session: "u" } } };
const verdict = timelineVerdictOf("sticky-session", { slots: true, sessions: "sticky" }, cast);
const tight = [slotted("a", 1), "b", "c"];

test("a session stays with its agent, or goes back to one that it had", () => {
  expect(verdict(["submit s1 > a", "submit s2 > b"])).toBe("session-moved at 1");
  expect(verdict(["submit s1 > a", "submit s2 > a"])).toBe("holds");
  expect(verdict(["submit s1 > a", "submit s2 > a"], { agents: ["a"] })).toBe("not-judged");
  const moved = ["submit s1 > a", "submit s2 > b", "finish s1"];
  expect(verdict([...moved, "submit s3 > a"], { agents: tight })).toBe("holds");
  expect(verdict([...moved, "submit s3 > c"], { agents: tight })).toBe("session-moved at 3");
});

test.each([[["update a"]], [["leave a", "join a"]], [["wait 1800000"]]])("it may move after %j", (between) => {
  expect(verdict(["submit s1 > a", ...between, "submit s2 > b"])).toBe("not-judged");
});

test("a pinned step is exempt, and may or may not move the session", () => {
  const steps = { all: { session: "u" }, s2: { preferred_agent: "b" } };
  const then = (agent) =>
    verdict(["submit s1 > a", "submit s2 > b", `submit s3 > ${agent}`], { steps, contract: { extends: "pins" } });
  expect(["a", "b", "c"].map(then)).toEqual(["holds", "holds", "session-moved at 2"]);
});

test("a pinned step need not tie a session again to an agent that has come back", () => {
  const steps = { all: { session: "u" }, s2: { preferred_agent: "a" } };
  const lines = ["submit s1 > a", "leave a", "join a", "submit s2 > a", "submit s3 > b"];
  expect(verdict(lines, { steps, contract: { extends: "pins" } })).toBe("not-judged");
});

test("a session outranks a preference", () => {
  const contract = { prefer: ["-agent.load"] };
  expect(verdict(["submit s1 > a", "submit s2 > a"], { contract })).toBe("holds");
  expect(verdict(["submit s1 > a", "submit s2 > a"], { contract, steps: {} })).toBe(
    "preferred-winner.wrong-winner.any at 1",
  );
});

test("a hash may move when the able agents change", () => {
  const timeline = { sessions: "hashed" };
  expect(verdict(["submit s1 > a", "submit s2 > b"], { timeline })).toBe("session-moved at 1");
  expect(verdict(["submit s1 > a", "leave c", "submit s2 > b"], { timeline })).toBe("not-judged");
  expect(verdict(["submit s9 > a", "submit s1 > b", "finish s9", "submit s2 > c"], { timeline, agents: tight })).toBe(
    "not-judged",
  );
});

test("under `latest`, a session may not go back while its last agent is able", () => {
  const latest = (lines) => verdict(lines, { agents: tight, timeline: { sessions: "latest" } });
  const moved = ["submit s1 > a", "submit s2 > b", "finish s1"];
  expect(latest([...moved, "submit s3 > a"])).toBe("session-moved at 3");
  expect(latest([...moved, "submit s3 > b"])).toBe("holds");
  expect(latest([...moved, "update b", "submit s3 > a"])).toBe("not-judged");
  // Either step of a burst may have been the last.
  for (const id of ["a", "b"])
    expect(latest(["burst s1 s2 > s1:a s2:b", "finish s1", `submit s3 > ${id}`])).toBe("holds");
});
