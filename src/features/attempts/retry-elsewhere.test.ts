import { expect, test } from "vitest";
import { timelineVerdictOf } from "../../../test/support/timelines.js";

const timeline = { queue: "any", on_fail: "retry", attempts: { elsewhere: true } };
const verdict = timelineVerdictOf("retry-elsewhere", timeline, { agents: ["a", "b"] });

test("`elsewhere` holds until the agent rejoins, and only while another is able", () => {
  expect(verdict(["submit s1 > a", "fail s1 > s1:b"])).toBe("holds");
  expect(verdict(["submit s1 > a", "fail s1", "update a > s1:a"])).toBe("retried-in-place at 2");
  expect(verdict(["submit s1 > a", "fail s1", "leave a", "join a > s1:a"])).toBe("not-judged");
  expect(verdict(["submit s1 > a", "fail s1 > s1:b", "fail s1 > s1:a"])).toBe("holds");
});
