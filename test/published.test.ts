import { expect, test } from "vitest";
import { surprisesIn } from "../probes/published/surprises.js";

const id = "within-slots.full.any";
const waiver = { reason: "Confirmed by confirm/full.py.", status: "active" };
const scripts = ["pool/confirm/full.py"];
const known = { defects: [{ id, waiver }], cases: [{ id, defects: [id], waiver }] };

test("a confirmed finding that still shows is no surprise", () => {
  expect(surprisesIn(known, scripts)).toEqual([]);
  expect(surprisesIn({ ...known, cases: [{ id, defects: [], outcome: "not-judged", waiver }] }, scripts)).toEqual([]);
});

test("a new finding, one that has gone and one that nothing confirms are surprises", () => {
  expect(surprisesIn({ defects: [{ id }], cases: [] }, scripts)).toEqual([`${id} is new.`]);
  expect(surprisesIn({ defects: [], cases: [{ id, defects: [], waiver }] }, scripts)).toEqual([
    `${id} no longer reproduces.`,
  ]);
  expect(surprisesIn(known, [])).toEqual([`The waiver of ${id} names no script in confirm/.`]);
});
