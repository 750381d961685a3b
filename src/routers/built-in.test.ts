import { expect, test } from "vitest";
import { builtIn } from "./built-in.js";
import "./faults/index.js";

test("an unknown fault is answered with the nearest, and with where the list is", () => {
  expect(() => builtIn("fault:similarity-veto+any-tags")).toThrow(
    /^Unknown fault "any-tags"\. The nearest is "any-tag"\. [^,]*docs\/reference\/faults\.md[^,]*$/,
  );
});
