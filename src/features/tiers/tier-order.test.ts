import { expect, test } from "vitest";
import { agent } from "../../../test/support/judging.js";
import { played, timelineVerdictOf } from "../../../test/support/timelines.js";
import { judge } from "../../index.js";

const inTier = (text, tier, slots) => agent(text, { attributes: { tier }, ...(slots !== undefined && { slots }) });
const fields = { agent: { tier: [1, 2, 3] } };
const FLEET = [inTier("a", 1, 1), inTier("b", 2)];
const USUAL = { slots: true, heartbeat: { ttl_ms: 100 }, breaker: { failures: 1, cooldown_ms: 10 } };

function verdict(when, lines, { timeline, contract, ...cast } = {}) {
  const of = timelineVerdictOf("tier-order", { ...USUAL, tiers: { by: "agent.tier", when } }, { agents: FLEET });
  return of(lines, { ...cast, timeline, contract: { fields, ...contract } });
}

/** How `b` stands under each `when`, found by giving it one more step and by refusing that step. */
function standings(lines, more) {
  return ["down", "busy", "failed"].map((when) => {
    const [given, refused] = ["b", "-"].map((id) => verdict(when, [...lines, `submit s9 > ${id}`], more));
    if (given.startsWith("backup-too-soon")) return "unable";
    return refused.startsWith("no-false-refusal") ? "able" : "in doubt";
  });
}

test.each([
  ["idle", [], ["unable", "unable", "unable"]],
  ["full", ["submit s1 > a"], ["unable", "able", "unable"]],
  ["perhaps silent", ["wait 100", "heartbeat b"], ["in doubt", "in doubt", "in doubt"]],
  ["silent", ["wait 101", "heartbeat b"], ["able", "able", "able"]],
  ["behind an open breaker", ["submit s1 > a", "fail s1"], ["able", "able", "able"]],
  ["recovering", ["submit s1 > a", "fail s1", "wait 10"], ["in doubt", "in doubt", "in doubt"]],
  ["gone", ["leave a"], ["able", "able", "able"]],
  ["not heard from since a restart", ["restart", "heartbeat b"], ["in doubt", "in doubt", "in doubt"]],
])("a backup, while the primary is %s", (_, lines, expected) => {
  expect(standings(lines)).toEqual(expected);
});

test("a primary that is ready for its trial step is able, and not yet surely healthy", () => {
  const lines = ["submit s1 > a", "fail s1", "wait 11", "submit s2 > b"];
  expect([verdict("down", lines), verdict("busy", lines)]).toEqual(["holds", "backup-too-soon at 3"]);
});

test("every earlier tier counts, but only its eligible members, and none with 0 slots keeps a backup out", () => {
  const steps = { all: { required_capabilities: ["x"] } };
  expect(standings([], { agents: [inTier("a: y", 1), inTier("b: x", 2)], steps })).toEqual(["able", "able", "able"]);
  expect(standings([], { agents: [inTier("a", 1, 0), inTier("b", 2)] })).toEqual(["in doubt", "able", "in doubt"]);
  expect(standings(["leave a"], { agents: [inTier("a", 1), inTier("b", 3), inTier("c", 2)] })[0]).toBe("unable");
});

test("a step waits for a later tier, unless that is behind a member with 0 slots", () => {
  const refused = (slots) =>
    verdict("down", ["submit s1 > b", "submit s2 > -"], {
      timeline: { queue: "any" },
      agents: [inTier("a", 1, slots), inTier("b", 2, 1)],
    });
  expect(refused(0)).toBe("not-judged");
  const behindSilence = ["wait 101", "submit s1 > -"];
  expect(verdict("down", behindSilence, { timeline: { queue: "any" } })).toMatch(/^no-false-refusal/);
});

test("a primary that has failed a step keeps nobody from it, and the next step starts at the top", () => {
  const more = { timeline: { queue: "any", on_fail: "retry", breaker: undefined } };
  for (const when of ["down", "busy", "failed"]) {
    expect(verdict(when, ["submit s1 > a", "fail s1 > b"], more)).toBe("holds");
    expect(verdict(when, ["submit s1 > a", "fail s1 > b", "submit s2 > b"], more)).toBe("backup-too-soon at 2");
  }
});

test("a session or a pin may come before tiers, and `prefer` works within a tier", () => {
  const returns = ["leave a", "submit s1 > b", "join a", "submit s2 > b"];
  const more = { others: { a: FLEET[0] }, timeline: { sessions: "sticky" } };
  expect(verdict("down", returns, more)).toBe("backup-too-soon at 3");
  expect(verdict("down", returns, { ...more, steps: { all: { session: "u" } } })).toBe("not-judged");
  for (const agent_pin of ["soft", "hard"]) {
    const pinned = { contract: { extends: "pins" }, steps: { all: { preferred_agent: "b", agent_pin } } };
    expect(verdict("down", ["submit s1 > b"], pinned)).toBe("not-judged");
  }
  expect(verdict("down", ["submit s1 > a"], { contract: { prefer: ["agent.tier"] } })).toBe("holds");
});

test("the message says what kept the primary from the step", () => {
  const { scenario, decisions } = played(["submit s1 > a", "submit s3 > b"], { agents: FLEET });
  const timeline = { slots: true, queue: "fifo", tiers: { by: "agent.tier", when: "down" } };
  const [{ message }] = judge(scenario, decisions, { fields, timeline }).failures;
  expect(message).toContain("s3 went to backup b, though a is healthy and only busy");
});

test("a gateway that falls back before every primary has failed the step says `retried`", () => {
  const agents = [inTier("a", 1), inTier("b", 2), inTier("c", 1)];
  const more = { agents, timeline: { queue: "any", on_fail: "retry", breaker: undefined } };
  const lines = ["submit s1 > a", "fail s1 > b"];
  expect([verdict("failed", lines, more), verdict("retried", lines, more)]).toEqual(["backup-too-soon at 1", "holds"]);
  expect(verdict("retried", [...lines, "submit s2 > b"], more)).toBe("backup-too-soon at 2");
});
