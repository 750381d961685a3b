import { expect, test } from "vitest";
import { randomScenarios } from "../../generate/scenario.js";
import { parseContract, suiteOf } from "../index.js";

/** Which of a minute, an hour and a day is the longest that some wait passes. */
function gapsUnder(timeline) {
  const at = randomScenarios(suiteOf(parseContract({ timeline })), 1);
  const waits = Array.from({ length: 500 }, (_, index) => at(index).events.map(({ ms = 0 }) => ms)).flat();
  const limits = Object.entries({ day: 86_400_000, hour: 3_600_000, minute: 60_000 });
  return [...new Set(waits.flatMap((ms) => limits.find(([, limit]) => ms > limit)?.[0] ?? []))].sort();
}

test("a timeline that has `wait` gets gaps of a minute, an hour and a day", () => {
  expect(gapsUnder({ events: ["wait"] })).toEqual(["day", "hour", "minute"]);
});

test("a router that polls every millisecond gets no gap of millions of polls", () => {
  expect(gapsUnder({ queue: "any", patience_ms: 1 })).toEqual(["minute"]);
});
