import { expect, test } from "vitest";
import { evidenceFacts, evidenceText } from "./audit.js";

test("what was tested and what was seen stand apart, also in a result that an earlier release stored", () => {
  const evidence = {
    kind: "invariant",
    role: "support",
    description: "pins holds",
    observed: "it fails",
    holds: false,
  };
  expect(evidenceFacts(evidence)).toEqual([
    ["evidence", "invariant (against the claim)"],
    ["test", "pins holds"],
    ["seen", "it fails"],
  ]);
  expect(evidenceText(evidence)).toBe("invariant (against the claim). Test: pins holds. Seen: it fails");
});
