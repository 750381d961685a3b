import { expect, test } from "vitest";
import { sampleDefect } from "../../../test/support/sample-results.js";
import { applyRowWaivers } from "./rows.js";

const defect = sampleDefect({
  count: 1,
  occurrences: { lines: [2], ids: [""], last_time: "2026-03-02T10:00:00.000Z" },
});
const row = (fields) => ({
  file: "a.csv",
  line: 2,
  id: "",
  time: "",
  step: "s1",
  agent: "b",
  defects: [defect.id],
  ...fields,
});
const apply = (rows, { saved = [], sha256 = "1", found = defect } = {}) =>
  applyRowWaivers([found], saved, { all: () => [rows] }, [{ path: "a.csv", sha256 }]);
const hashesOf = (rows, sha256) => apply(rows, { sha256 }).row_hashes[defect.id].split(" ");

test.each([
  [{ id: "req-7f3a" }, true],
  [{ id: "7", time: "2026-03-02T10:00:00Z" }, true],
  [{ id: "7" }, false],
  [{}, false],
])("a row with %j is known in another file: %s", (fields, isKnown) => {
  expect(hashesOf([row(fields)], "1")[0] === hashesOf([row(fields)], "2")[0]).toBe(isKnown);
});

test("rows that look the same are waived one by one", () => {
  const twin = row({ time: "2026-03-02" });
  expect(new Set(hashesOf([twin, twin])).size).toBe(2);
});

test("a log's waiver of format version 2 holds until there are more rows, or later ones", () => {
  const masks = { recorded: "2026-03-31T00:00:00.000Z", defects: [{ id: defect.id, count: 1 }], others: [] };
  const saved = [{ file: "w.yaml", saved: { id: defect.id, waiver: { reason: "known" }, masks } }];
  const later = { occurrences: { ...defect.occurrences, last_time: "2026-04-02T10:00:00.000Z" } };
  const isWaived = (change) => "waiver" in apply([row({})], { saved, found: { ...defect, ...change } }).defects[0];
  expect([{}, { count: 2 }, later].map(isWaived)).toEqual([true, false, false]);
});
