import { expect, test } from "vitest";
import { readTime, timeText } from "./time.js";

const NOON = Date.UTC(2026, 2, 2, 12, 0, 0);

test.each([
  ["2026-03-02T12:00:00Z", 0],
  ["2026-03-02T12:00:00.123456789Z", 123],
  ["2026-03-02T12:00:59.007Z", 59_007],
  ["2026-03-02T12:01:07.5Z", 67_500],
  ["2026-03-02T13:00:00+01:00", 0],
  ["2026-03-02 12:00:00,123", 123],
  ["2026-03-02 06:30:00.5-0530", 500],
  ["2026-03-02 14:00:00+02", 0],
  ["2026-03-02 13:00:00.25 +0100 CET", 250],
  ["2026/03/02 12:00:00 UTC", 0],
  ["2026-03-02", -12 * 3_600_000],
  ["02/Mar/2026:05:00:00 -0700", 0],
  ["Mon, 02 Mar 2026 12:00:00 GMT", 0],
  ["20260302120000", 0],
  [20260302120000, 0],
  [202603021200, 0],
  ["20260302120000123", 123],
  ["20260302T130000.5+0100", 500],
  [20260302, -12 * 3_600_000],
  [NOON / 1000, 0],
  [NOON / 1000 + 0.123, 123],
  [NOON + 123, 123],
  [`${NOON + 123}456`, 123],
  [`${NOON + 123}000000`, 123],
  [(NOON + 123) * 1e6, 123],
  [{ seconds: String(NOON / 1000), nanos: 123e6 }, 123],
])("reads the time %j", (written, after) => {
  expect(readTime(written)).toBe(NOON + after);
});

test.each(["01/02/2026", "2026-03-02 12:00:00 CST", "2026-13-02", "soon", 20261302, 1e30, true, null])(
  "does not guess at %j",
  (written) => {
    expect(readTime(written)).toBeUndefined();
  },
);

test("a count is written as a date, and text as it was", () => {
  const written = [NOON, String(NOON), "2026-03-02 12:00", "soon", 7, null].map(timeText);
  expect(written).toEqual([
    "2026-03-02T12:00:00.000Z",
    "2026-03-02T12:00:00.000Z",
    "2026-03-02 12:00",
    "soon",
    "7",
    "",
  ]);
});
