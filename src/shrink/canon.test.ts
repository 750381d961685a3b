import { expect, test } from "vitest";
import { ranked } from "./canon.js";

test("a name that every object has is simpler than an arbitrary one, and than no plain one", () => {
  const ranks = ["a", "u1", "tag_100", "constructor", "__proto__", "xy"].map(ranked);
  expect(ranks).toEqual(ranks.toSorted());
});
