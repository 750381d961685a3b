import { expect, test } from "vitest";
import { falseAlarms } from "../test/support/routers/timelines/mixes/alarms.js";

// bench/timelines/mixes.ts does the same for many more seeds.
test.each([0, 15, 30, 45])("no false alarm under the 15 mixes of timeline keys from seed %i", (from) => {
  expect(Array.from({ length: 15 }, (_, at) => falseAlarms(from + at, 5)).flat()).toEqual([]);
});
