import { expect, test } from "vitest";
import { parseContract } from "../index.js";
import { uncovered } from "./index.js";

const offered = (max) =>
  uncovered(parseContract({ tags: { per_step: { min: 0, max } } })).suggestions.map(({ add }) => add);

test("`untagged: free` is not suggested where no step has tags, as it would excuse everything", () => {
  expect(offered(1)).toContainEqual({ untagged: "free" });
  expect(offered(0)).not.toContainEqual({ untagged: "free" });
});
